local contract = require("spec.compile.contract")
local machine = require("spec.compile.machines").bbc

describe("compiled sprites on the BBC Micro", function()
  local spec = { it = it, assert = assert }
  contract.erase(machine, spec)
  contract.costs(machine, spec)
end)
