-- The best choice of one option for each sprite.
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")

---@class phaseshift.Choice
---@field size integer
---@field time number

---@param options phaseshift.Choice[] from the smallest
---@return table[] worthwhile each quicker than all before it, with its size above the first's
local function frontier(options)
  local kept = {}
  for position, option in ipairs(options) do
    if not kept[1] or option.time < kept[#kept].time then
      kept[#kept + 1] = { size = option.size - options[1].size, time = option.time, position = position }
    end
  end
  return kept
end

---Takes the least time within `room`, or the fewest bytes that take no longer than `enough`. If nothing fits, it
---takes the smallest of each.
---@param sprites phaseshift.Choice[][] each one's options, from the smallest
---@param room number bytes
---@param enough? number
---@return integer[] positions
return function(sprites, room, enough)
  local frontiers, open, useful = {}, {}, 0
  enough = enough or -math.huge
  for index, options in ipairs(sprites) do
    local kept = frontier(options)
    frontiers[index], room, useful = kept, room - options[1].size, useful + kept[#kept].size
    if kept[2] then
      open[#open + 1] = kept
    else
      enough = enough - kept[1].time
    end
  end
  local taken = core.knapsack(open, math.max(0, math.min(room, useful)), enough)
    or diagnostic.raise {
      code = "budget-limit",
      message = "there are too many sprites and spare bytes to weigh",
      help = "give a smaller --budget, or convert fewer sprites at once",
    }
  local positions, next_open = {}, 1
  for index, kept in ipairs(frontiers) do
    positions[index] = kept[kept[2] and taken[next_open] or 1].position
    next_open = next_open + (kept[2] and 1 or 0)
  end
  return positions
end
