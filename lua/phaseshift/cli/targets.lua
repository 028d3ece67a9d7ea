-- The `targets` command.
local dialects = require("phaseshift.dialects")
local machine = require("phaseshift.machine")
local resources = require("phaseshift.resources")
local tables = require("phaseshift.tables")

---@param cpu string
---@return string
local function assemblers(cpu)
  local known = dialects.of(cpu)
  local names = tables.keys(known.dialects)
  table.insert(names, 1, table.remove(names, tables.find(names, known.default)))
  return table.concat(names, " ")
end

---@return integer status
return function()
  for _, name in ipairs(resources.machines()) do
    local target = machine.describe(name)
    io.stdout:write(("%-9s %s\n"):format(name, target.title))
    for _, changes in ipairs(target.modes or { {} }) do
      local mode = machine.resolve { target = name, mode = changes.mode }
      local kinds = table.concat(tables.keys(mode.draws), " ")
      io.stdout:write(
        ("  %-15s %dx%d, %d pens%s\n"):format(
          mode.mode and "mode " .. mode.mode or "screen",
          mode.screen.width,
          mode.screen.height,
          mode.colours.pens,
          kinds == "" and "" or "; draw: " .. kinds
        )
      )
    end
    io.stdout:write(("  %-15s %s\n"):format("assemblers", assemblers(target.cpu)))
  end
  io.stdout:write("\nThe first mode and the first assembler are the defaults.\n")
  return 0
end
