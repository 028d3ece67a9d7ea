-- The galleries under a real operating system, and on a second emulator's blitter.
local emulator = require("spec.support.emulator")
local gallery = require("spec.support.gallery")
local rig = require("spec.machines.amiga.rig")
local view = require("spec.machines.amiga.view")

describe("the Amiga's gallery in FS-UAE", function()
  for extension, settings in pairs {
    adf = { source = "examples/colour16/knight.png", planes = 5, interleaved = true, shift = "hardware" },
    exe = { source = "examples/colour/crab.png", planes = 3, behind = true },
  } do
    it("starts from an ." .. extension, function()
      local built = gallery.build(extension, rig.with(settings))
      local script = { { see = built:expected(view(built), built.placements) } }
      emulator.run { machine = "amiga", backend = "fs-uae", file = built.file, script = script }
    end)
  end
end)
