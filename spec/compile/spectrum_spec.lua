local contract = require("spec.compile.contract")
local machine = require("spec.compile.machines").spectrum

describe("compiled sprites on the Spectrum", function()
  local spec = { it = it, assert = assert }
  contract.pixels(machine, spec)
  contract.erase(machine, spec)
  contract.costs(machine, spec)
end)
