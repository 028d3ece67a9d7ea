-- Game Gear. Its picture starts at the VDP's pixel 48, 24.
local colours = require("spec.support.emulator.colours")
local parts = require("spec.support.emulator.parts")

local gg = {
  view = parts.view { x = 0, y = 0, width = 160, height = 144 },
  colours = colours.levels(colours.even(16)),
  keys = { default = parts.joystick(":GG_PORT_DC") },
}

function gg.system(job)
  return { driver = "gamegear", roms = {}, arguments = { "-cart", job.file }, noise = { { 0xC000, 0x2000 } } }
end

return gg
