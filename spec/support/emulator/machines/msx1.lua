-- MSX1, on C-BIOS.
local colours = require("spec.support.emulator.colours")
local parts = require("spec.support.emulator.parts")
local shell = require("spec.support.shell")

local msx1 = {
  view = parts.view { x = 12, y = 12, width = 256, height = 192 },
  palette = colours.palette([[
    000000 000000 21c842 5edc78 5455ed 7d76fc d4524d 42ebf5 fc5554 ff7978 d4c154 e6ce80 21b03b c95bba cccccc ffffff
  ]]),
  keys = {
    default = {
      left = { ":KEY8", 0x10 },
      right = { ":KEY8", 0x80 },
      up = { ":KEY8", 0x20 },
      down = { ":KEY8", 0x40 },
      fire = { ":KEY8", 0x01 },
    },
    joystick = parts.joystick(":gen1:joystick:JOY"),
  },
  openmsx = {
    name = "C-BIOS_MSX1",
    view = parts.view { x = 32, y = 24, width = 256, height = 192 },
    shown = colours.palette([[
      000400 000400 34c040 6bd674 5358dd 7a7aed b86148 5ae2ea da6851 fe8b74 c8c854 dad57e 30a938 b468af c6d0c5 f9fff8
    ]]),
  },
}

function msx1.entry(job)
  assert(job.bytes:sub(1, 2) == "AB", "not an MSX cartridge")
  return (("<I2"):unpack(job.bytes, 3))
end

---Any MSX driver, with its ROMs named as files of C-BIOS.
function msx1.with_cbios(driver, roms, job)
  for name, file in pairs(roms) do
    roms[name] = shell.read("/usr/share/cbios/" .. file)
  end
  return {
    driver = driver,
    roms = roms,
    arguments = { "-cart1", job.file },
    boot = { { reach = msx1.entry(job) } },
  }
end

function msx1.system(job)
  return msx1.with_cbios("canonv20", { ["v20bios.rom"] = "cbios_main_msx1.rom" }, job)
end

return msx1
