local command = require("spec.support.command")
local phaseshift = require("phaseshift")
local shell = require("spec.support.shell")

describe("the examples", function()
  it("include a pipeline that converts one folder for several machines", function()
    local out = shell.temp_dir()
    command.check { "run", "examples/pipeline/build.lua", "examples/pipeline/art", out }
    for _, machine in ipairs { "spectrum", "bbc", "amiga" } do
      local function has(file, pattern)
        assert.matches(pattern, shell.read(("%s/%s/%s.asm"):format(out, machine, file)))
      end
      has("actors/duck", "\nactor_actors_duck_mirror_x%D+3\n")
      has("actors/fish_keyed", "\nactor_actors_fish_keyed_frame_count%D+4\n")
      has("shots/spark", "\nshot_shots_spark_height%D+5\n")
    end
    assert.is_true(shell.exists(out .. "/bbc/palette.asm"))
  end)

  it(
    "include art that every palette machine takes with no options, but for tiles of two colours a row",
    function()
      local tried = 0
      for _, name in ipairs(phaseshift.targets()) do
        for _, mode in ipairs(phaseshift.target(name).modes or { {} }) do
          local options = { target = name, mode = mode.mode }
          if
            (assert(phaseshift.bank(phaseshift.sprite { ".1" }, options)).job.machine.colours.pens or 2) > 2
          then
            options.source, options.output = "examples/colour", shell.temp_dir() .. "/all.asm"
            local report, message = phaseshift.convert(options)
            if name == "msx1" and mode.mode == "tiles" then
              assert.matches("row%-colours", message)
            else
              assert(report, message)
            end
            tried = tried + 1
          end
        end
      end
      assert.is_true(tried > 0)
    end
  )
end)
