-- Game Boy Color.
local colours = require("spec.support.emulator.colours")
local gb = require("spec.support.emulator.machines.gb")
local parts = require("spec.support.emulator.parts")

local gbc = { view = gb.view, colours = colours.levels(colours.even(32)), keys = gb.keys }

function gbc.system(job)
  local roms = { ["gbc_boot.1"] = gb.boot_rom(job.bytes, 0x11), ["gbc_boot.2"] = parts.rom(1792) }
  return { driver = "gbcolor", roms = roms, arguments = { "-cart", job.file }, noise = gb.noise }
end

return gbc
