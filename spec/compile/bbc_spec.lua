local contract = require("spec.compile.contract")
local machine = require("spec.compile.machines").bbc
local rig = require("spec.machines.bbc.rig")
local rows = require("spec.support.rows")
local sweep = require("spec.support.sweep")

describe("compiled sprites on the BBC Micro", function()
  local spec = { it = it, assert = assert }
  contract.pixels(machine, spec)

  for _, mode in ipairs { "0", "1", "2", "5" } do
    it("draws in MODE " .. mode, function()
      local art = rows.random { width = 11, height = 12, pens = rig.modes[mode].pens }
      for _, kind in ipairs { "compact", "fast" } do
        sweep.draw(rig.thinned(machine.single({ mode = mode, draw = kind }, art), 3))
      end
    end)
  end
end)
