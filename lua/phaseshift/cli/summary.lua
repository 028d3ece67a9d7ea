-- What the command prints when its work is done.
local diagnostic = require("phaseshift.diagnostic")

local count = diagnostic.count

---@param outputs phaseshift.Output[]
---@return string
local function describe_outputs(outputs)
  if #outputs == 1 then
    return ("%s %s"):format(diagnostic.printable(outputs[1].path), outputs[1].state)
  end
  local counts = { written = 0, unchanged = 0 }
  for _, output in ipairs(outputs) do
    counts[output.state] = (counts[output.state] or 0) + 1
  end
  local removed = counts.removed and (", %d removed"):format(counts.removed) or ""
  return ("%s written, %d unchanged%s"):format(count(counts.written, "file"), counts.unchanged, removed)
end

---@param report table of any command
---@param arguments table
---@return string
return function(report, arguments)
  if not report.sprites then
    return report.outputs[1] and describe_outputs(report.outputs) .. "\n" or report.text
  end
  local lines, last, measures = {}, {}, ""
  for index, sprite in ipairs(report.sprites) do
    if
      sprite.size ~= last.size
      or sprite.width ~= last.width
      or sprite.height ~= last.height
      or sprite.frame_count ~= last.frame_count
    then
      measures = (": %dx%d, %s, %s"):format(
        sprite.width,
        sprite.height,
        count(sprite.frame_count, "frame"),
        count(sprite.size, "byte")
      )
    end
    lines[index], last =
      diagnostic.printable(sprite.file)
        .. measures
        .. (arguments.draw == "auto" and ", " .. sprite.draw or "")
        .. (sprite.remark and ", " .. sprite.remark or ""),
      sprite
  end
  lines[#lines + 1] = ("%s, %s; %s\n"):format(
    count(#report.sprites, "sprite"),
    count(report.size, "byte"),
    describe_outputs(report.outputs)
  )
  local text = table.concat(lines, "\n")
  if arguments.costs or arguments.budget or arguments.cycle_budget or arguments.per_frame then
    local costs = require("phaseshift.cli.costs")
    return (arguments.costs and costs.table(report) .. "\n" or "") .. text .. costs.totals(report)
  end
  return text
end
