-- The table of --costs, and the totals of a budget.
local diagnostic = require("phaseshift.diagnostic")

local costs = {}

---@param value number?
---@return string
local function number(value)
  return value and diagnostic.count(value, ""):match("^%S+") or "-"
end

---@param report phaseshift.Report
---@return string
function costs.table(report)
  local timing = report.timing or {}
  local form = "%-11s %9s %9s %9s %8s  %s"
  local lines = { form:format("  kind", "bytes", "mean", "worst", "fit", "sprite") }
  for _, sprite in ipairs(report.sprites) do
    for _, cost in ipairs(sprite.costs or {}) do
      local kind = (cost.kind == sprite.draw and "* " or "  ") .. cost.kind
      local name = diagnostic.printable(sprite.file)
      lines[#lines + 1] =
        form:format(kind, number(cost.size), number(cost.mean), number(cost.worst), number(cost.fit), name)
    end
  end
  lines[#lines + 1] = ("Times are in %s, for a sprite wholly in the window%s."):format(
    timing.unit or "cycles",
    timing.left_out and ", and leave out " .. timing.left_out or ""
  )
  lines[#lines + 1] = timing.frame
    and ("fit: worst draws in a video frame of %s. *: the kind that was built."):format(number(timing.frame))
  return table.concat(lines, "\n") .. "\n"
end

---@param report phaseshift.Report
---@return string
function costs.totals(report)
  local total, timing = assert(report.budget), report.timing or {}
  local text = ("%s%s bytes"):format(number(total.size), total.limit and " of " .. number(total.limit) or "")
  if total.runtime > 0 then
    text = ("%s with the runtime's %s"):format(text, number(total.runtime))
  end
  if total.worst then
    local left_out = timing.left_out and ", without " .. timing.left_out or ""
    local form = "%s; a frame's draws take %s %s (worst %s)%s"
    text = form:format(text, number(total.mean), timing.unit or "cycles", number(total.worst), left_out)
  end
  return text .. "\n"
end

return costs
