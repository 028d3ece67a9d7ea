local figures = require("spec.bench.figures")
local goals = require("spec.compile.goals")
local machines = require("spec.compile.machines")
local shell = require("spec.support.shell")

describe("on the reference sprites", function()
  local check = shell.exists("../shared/bench-art") and it or pending
  for _, goal in ipairs(goals) do
    check(("%s %s meets its goals"):format(goal.machine, goal.kind), function()
      local mean = goals.measure(machines[goal.machine], { draw = goal.kind }, figures.art())
      assert.is_true(mean.draw <= goal.cycles, mean.draw .. " cycles")
      assert.is_true(mean.anywhere <= goal.cycles, mean.anywhere .. " cycles over the whole screen")
      assert.is_true(mean.bytes <= goal.bytes, mean.bytes .. " bytes")
    end)
  end
end)
