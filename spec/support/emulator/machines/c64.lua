-- Commodore 64 (PAL), on Open ROMs. The picture starts at sprite position 24, 50, in hires pixels.
local colours = require("spec.support.emulator.colours")
local parts = require("spec.support.emulator.parts")
local shell = require("spec.support.shell")

local c64 = {
  view = parts.view { x = 32, y = 35, width = 320, height = 200 },
  palette = colours.palette([[
    000000 ffffff 68372b 70a4b2 6f3d86 588d43 352879 b8c76f 6f4f25 433900 9a6759 444444 6c6c6c 9ad284 6c5eb5 959595
  ]]),
  shown = colours.palette([[
    000000 fdfefc be1a24 30e6c6 b41ae2 1fd21e 211bae dff60a b84104 6a3304 fe4a57 424540 70746f 59fe59 5f53fe a4a7a2
  ]]),
  keys = { default = parts.joystick(":joy2:joy:JOY") },
}

-- The fuse map of the address decoder, from the memory map of a machine with no cartridge.
local function decoder()
  local inputs = { loram = 1, hiram = 2, charen = 3, va14 = 4, a15 = 5, a14 = 6, a13 = 7, a12 = 8 }
  inputs.video, inputs.read, inputs.va13, inputs.va12 = 10, 11, 14, 15
  local not_ram, basic, kernal, characters, colour_write, chips = 1, 2, 4, 8, 16, 32
  local page_d = "a15 a14 -a13 a12 -video "
  local terms = {
    { "a15 -a14 a13 -video read loram hiram", not_ram | basic },
    { "a15 a14 a13 -video read hiram", not_ram | kernal },
    { "video va14 -va13 va12", not_ram | characters },
    { page_d .. "read -charen hiram", not_ram | characters },
    { page_d .. "read -charen loram", not_ram | characters },
    { page_d .. "charen hiram", not_ram | chips },
    { page_d .. "charen loram", not_ram | chips },
    { page_d .. "-read", colour_write },
  }
  local fuses = { (">I4"):pack(48 * 40 + 8) }
  for index = 1, 48 do
    local condition, outputs = table.unpack(terms[index] or { "", 0 })
    local used = 0
    for sign, name in condition:gmatch("(%-?)(%w+)") do
      used = used | (sign == "-" and 1 or 2) << 2 * inputs[name]
    end
    fuses[index + 1] = ("<I4B"):pack(used ~ 0xFFFFFFFF, outputs ~ 0xFF)
  end
  return table.concat(fuses) .. "\xFE"
end

function c64.system(job)
  local roms = { ["906114-01.u17"] = decoder() }
  for name, file in pairs {
    ["901226-01.u3"] = "basic",
    ["901227-03.u4"] = "kernal",
    ["901225-01.u5"] = "chargen",
  } do
    roms[name] = shell.read("/usr/share/open-roms/C64/" .. file)
  end
  local load = ("<I2"):unpack(job.bytes)
  return {
    driver = "c64p",
    cpu = ":u7",
    roms = roms,
    arguments = { "-iec8", "", "-joy2", "joy" },
    noise = { { 0x0800, 0xC800 }, { 0xE000, 0x2000 } },
    boot = {
      { wait = 50 },
      { poke = load, bytes = job.bytes:sub(3) },
      { poke = 0x2D, bytes = ("<I2"):pack(load + #job.bytes - 2) },
      { type = "RUN\n" },
      { wait = 5 },
    },
  }
end

return c64
