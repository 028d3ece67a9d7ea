-- The galleries under a real operating system, and on a second emulator's blitter.
local emulator = require("spec.support.emulator")
local gallery = require("spec.support.gallery")
local rig = require("spec.machines.amiga.rig")
local view = require("spec.machines.amiga.view")

local function shows_the_shell(picture)
  return picture:get(160, 200) == 0x999999, "the system's grey screen has not come back"
end

describe("the Amiga's gallery in FS-UAE", function()
  for extension, settings in pairs {
    adf = { source = "examples/colour16/knight.png", planes = 5, interleaved = true, shift = "hardware" },
    exe = { source = "examples/colour/crab.png", planes = 3, behind = true },
  } do
    it(
      "starts from an ." .. extension .. (extension == "exe" and ", and gives the machine back" or ""),
      function()
        local built = gallery.build(extension, rig.with(settings))
        local script = { { see = built:expected(view(built), built.placements) } }
        if extension == "exe" then
          table.move({ { hold = "mouse" }, { see = shows_the_shell } }, 1, 2, 2, script)
        end
        emulator.run { machine = "amiga", backend = "fs-uae", file = built.file, script = script }
      end
    )
  end
end)
