-- Game Boy. The stand-in boot ROM starts any cartridge, so the header's checksum is checked here.
local assemble = require("spec.support.assemble")
local colours = require("spec.support.emulator.colours")
local parts = require("spec.support.emulator.parts")

local BOOT = [[
        ld sp,#0xFFFE
        ld a,#0x91
        ldh (0x40),a
        ld a,#0xFC
        ldh (0x47),a
        jp leave
        .org 0xFC
leave:  ld a,#%d
        ldh (0x50),a
]]

local gb = {
  view = parts.view { x = 0, y = 0, width = 160, height = 144 },
  palette = colours.palette("ffffff aaaaaa 555555 000000"),
  shown = colours.palette("fffb87 b1ae4e 84804e 4e4e4e"),
  keys = { default = parts.joystick(":INPUTS", "", "Button A") },
  noise = { { 0x8000, 0x2000 }, { 0xC000, 0x2000 }, { 0xFE00, 160 }, { 0xFF80, 127 } },
}

---A boot ROM that leaves `model` in A, once it is sure that the real one would start the cartridge.
function gb.boot_rom(cartridge, model)
  local sum = 0
  for offset = 0x134, 0x14D do
    sum = sum + cartridge:byte(offset + 1)
  end
  assert((sum + 25) & 255 == 0, "the header has a wrong checksum")
  return assemble.sdasgb(BOOT:format(model), { origin = 0 }).bytes
end

function gb.system(job)
  local roms = { ["dmg_boot.bin"] = gb.boot_rom(job.bytes, 0x01) }
  return { driver = "gameboy", roms = roms, arguments = { "-cart", job.file }, noise = gb.noise }
end

return gb
