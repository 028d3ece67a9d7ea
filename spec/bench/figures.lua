-- Prints the benchmarks' figures, and finds the art that they are measured on.
local shell = require("spec.support.shell")

local figures = {}

function figures.section(title)
  print("\n" .. title)
end

---A figure, with the most that it should be if it has a goal.
function figures.row(name, value, unit, goal)
  local number = (value % 1 == 0 or value >= 100) and ("%.0f"):format(value) or ("%.2f"):format(value)
  local verdict = goal and ("goal %s: %s"):format(goal, value <= goal and "met" or "MISSED") or ""
  print((("  %-58s %9s %-10s %s"):format(name, number, unit, verdict):gsub("%s+$", "")))
end

---The three 16x16 sprites on which the cycle goals are stated, as rows, or the example ghost where they are absent.
function figures.art()
  local files = {}
  for index, name in ipairs { "ball", "ship", "walker" } do
    files[index] = "../shared/bench-art/" .. name .. ".json"
  end
  if not shell.exists(files[1]) then
    print("  (measured on examples/art/ghost.json, since the reference sprites are absent)")
    files = { "examples/art/ghost.json" }
  end
  for index, file in ipairs(files) do
    files[index] = require("cjson").decode(shell.read(file))
  end
  return files
end

return figures
