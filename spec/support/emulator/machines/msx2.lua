-- MSX2, on C-BIOS, showing 212 lines: at 60 Hz in MAME, and at 50 Hz in openMSX.
local colours = require("spec.support.emulator.colours")
local msx1 = require("spec.support.emulator.machines.msx1")
local parts = require("spec.support.emulator.parts")

local msx2 = {
  view = parts.view { x = 16, y = 22, width = 256, height = 212, across = 2, down = 2 },
  colours = colours.levels(colours.even(8)),
  keys = msx1.keys,
  entry = msx1.entry,
  openmsx = { name = "C-BIOS_MSX2", view = parts.view { x = 32, y = 14, width = 256, height = 212 } },
}

function msx2.system(job)
  local roms = { ["cx7mbios.rom"] = "cbios_main_msx2_jp.rom", ["cx7mext.rom"] = "cbios_sub.rom" }
  return msx1.with_cbios("cx7128", roms, job)
end

return msx2
