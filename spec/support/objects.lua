-- Tries a tilemap or hardware-sprite renderer at many positions, and judges it by the art. See docs/testing.md.
local rows = require("spec.support.rows")
local sweep = require("spec.support.sweep")

local objects = {}

local BATCH, STACK_DEPTH = 100, 64

local function within(spans, address)
  for _, span in ipairs(spans) do
    if address >= span[1] and address < span[1] + span[2] then
      return true
    end
  end
  return false
end

local function replay(plan, memory, result, writable)
  for _, register in ipairs(plan.kept or plan.core.kind.kept) do
    assert(result.registers[register] == result.before[register], register .. " was changed")
  end
  for index, address in ipairs(result.addresses) do
    if
      writable
      and not within(writable, address)
      and not within({ { plan.core.stack - STACK_DEPTH, STACK_DEPTH + 1 } }, address)
    then
      error(("a stray write to $%04X"):format(address), 0)
    elseif plan.store then
      plan.store(memory, address, result.values[index], result)
    else
      memory[address] = result.values[index]
    end
  end
end

-- Whether a pixel is within a piece of an unmasked edge that the object crosses.
local function may_vanish(pixel, from, size, start, length, screen, piece)
  local finish = start + length
  return start > 0 and from < start and pixel < start + piece - 1
    or finish < screen and from + size > finish and pixel > finish - piece
end

local function judge(plan, memory, x, y)
  local window, art, piece, shown = plan.window, plan.art, plan.piece, {}
  local offset = plan.offset or { x = 0, y = 0 }
  x, y = x + offset.x, y + offset.y
  x, y = x - x % (plan.step or 1), y - y % (plan.step_y or 1)
  local function wanted(column, row)
    local inside = column >= window.x
      and column < window.x + window.width
      and row >= window.y
      and row < window.y + window.height
    local pen = inside and rows.pen(art, column - x, row - y)
    return pen and plan.colours[pen + 1] ~= plan.backdrop and plan.colours[pen + 1] or nil
  end
  plan.show(memory, function(column, row, colour)
    if
      colour ~= plan.backdrop
      and column >= 0
      and column < plan.screen.width
      and row >= 0
      and row < plan.screen.height
    then
      shown[row * 1024 + column] = true
      if colour ~= wanted(column, row) then
        error(("pixel (%d,%d) is wrong"):format(column, row), 0)
      end
    end
  end)
  for row = math.max(y, window.y), math.min(y + #art, window.y + window.height) - 1 do
    for column = math.max(x, window.x), math.min(x + #art[1], window.x + window.width) - 1 do
      if not shown[row * 1024 + column] and wanted(column, row) then
        local excused = piece
          and (
            may_vanish(column, x, #art[1], window.x, window.width, plan.screen.width, piece.width)
            or may_vanish(row, y, #art, window.y, window.height, plan.screen.height, piece.height)
          )
        assert(excused, ("pixel (%d,%d) is missing"):format(column, row))
      end
    end
  end
end

---Raises on a wrong or missing pixel, a stray write or a changed register. Returns the memory.
function objects.sweep(plan)
  local memory = setmetatable({}, {
    __index = function()
      return 0xA5
    end,
  })
  for _, result in ipairs(plan.core:run(plan.setup)) do
    replay(plan, memory, result)
  end
  local positions = plan.positions or sweep.positions(plan.window, #plan.art[1], #plan.art, 8)
  for first = 1, #positions, BATCH do
    local calls, ends = {}, {}
    for index = first, math.min(first + BATCH - 1, #positions) do
      local more = plan.calls(table.unpack(positions[index]))
      table.move(more, 1, #more, #calls + 1, calls)
      ends[#calls] = positions[index]
    end
    for index, result in ipairs(plan.core:run(calls)) do
      replay(plan, memory, result, plan.writable)
      if ends[index] then
        local passed, reason = pcall(judge, plan, memory, table.unpack(ends[index]))
        assert(passed, ("drawn at (%d,%d): %s"):format(ends[index][1], ends[index][2], reason))
      end
    end
  end
  return memory
end

return objects
