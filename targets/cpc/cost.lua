-- The exact microseconds of NAME_draw for the kinds that are not compiled, over every position at which a frame is whole.
local cycles_of = require("phaseshift.assembly.code").cycles
local resources = require("phaseshift.resources")
local summary = require("phaseshift.renderer").summary

local entries = resources.module("common/z80/entries")
local position = resources.module("cpc/position")

local cost = {}

local floor = math.floor

-- A byte of an unrolled row, with a step of the screen's address.
local BYTE = { mask = 14, xor = 10, ["or"] = 10, stamp = 8 }
local LDI = 5
-- The straight way through ps_clip and ps_source, and what --behind adds to it.
local CLIPPING, BEHIND = 255, 53

---The test of a position that is in an area, and the sum that gives its column.
---@param job phaseshift.Job
---@param area phaseshift.Rectangle
---@return integer
local function found_inside(job, area)
  return cycles_of(job.machine, position.test(area) .. "\n" .. position.column(job.machine.unit_pixels))
end

---The return from a helper that has moved to the cell at line `y`.
---@param screen table
---@param y integer
---@return integer
function cost.gap(screen, y)
  return not screen.gap and 3 or y == screen.gap and 11 or 6
end

---@param screen table
---@param y integer
---@return integer
local function locate(screen, y)
  return 49 + (not screen.gap and 0 or y < screen.gap and 6 or 8)
end

---The helpers that run in stepping down `lines` lines from `y`.
---@param screen table
---@param y integer
---@param lines integer
---@param call integer what calling one adds
---@return integer
local function cells(screen, y, lines, call)
  local total = 0
  for top = y - y % 8 + 8, y + lines, 8 do
    total = total + call + 8 + cost.gap(screen, top)
  end
  return total
end

---@param job phaseshift.Job
---@return integer
local function phase(job)
  local step = job.machine.unit_pixels / job.phases
  return (step == 1 or step == 4) and 3 or 2
end

---@param bank phaseshift.Bank
---@param columns integer
---@param y integer
---@return integer
local function unrolled(bank, columns, y)
  local blend = bank.job.blend
  local row, step = columns * BYTE[blend] - 2, 21
  if blend == "stamp" then
    row, step = columns * LDI, 27
  end
  return bank.height * row
    + (bank.height - 1) * step
    + 16
    + cells(bank.job.machine.screen, y, bank.height - 1, 6)
end

---@param bank phaseshift.Bank
---@param columns integer
---@param y integer
---@return integer
local function looped(bank, columns, y)
  local job = bank.job
  local row = 4 + columns * (BYTE[job.blend] + 4)
  if job.options.behind then
    row = row + 10 + columns * 13
  elseif job.blend == "stamp" then
    row = 5 + columns * 6
  end
  return 7 + bank.height * (row + 36) + cells(job.machine.screen, y, bank.height, 2)
end

---From a failed test of the position to the first row, but for what depends on Y.
---@param bank phaseshift.Bank
---@param shape phaseshift.Z80Shape
---@param x integer
---@param widest integer
---@return integer time
---@return integer columns
local function clipping(bank, shape, x, widest)
  local job = bank.job
  local window, pixels = job.window, job.machine.unit_pixels
  local short = x % pixels < shape.last_from
  local columns = shape.columns - (short and 1 or 0)
  local flush = floor(x / pixels) + columns == (window.x + window.width) / pixels
  local time = CLIPPING + phase(job) + (pixels == 2 and 4 or pixels == 4 and 8 or 12)
  time = time + (window.x > 0 and 12 or 0) + (window.y > 0 and 12 or 0) + (job.blend == "mask" and 6 or 0)
  time = time + (short and 1 or 0) + (flush and 6 or 0)
  if job.options.behind then
    return time + BEHIND, columns
  end
  return time + 9 + (columns > widest and 0 or ({ mask = 45, stamp = 41 })[job.blend] or 44), columns
end

---@param ... { mean: number, worst: integer } parts that vary independently
---@return { mean: number, worst: integer }
local function sum(...)
  local all = { mean = 0, worst = 0 }
  for _, part in ipairs { ... } do
    all.mean, all.worst = all.mean + part.mean, all.worst + part.worst
  end
  return all
end

---@param bank phaseshift.Bank
---@param shape phaseshift.Z80Shape
---@param inside phaseshift.Rectangle? where the clipping is passed by
---@param widest integer the columns of the unrolled row
---@return { mean: number, worst: integer }?
function cost.table(bank, shape, inside, widest)
  local job, window = bank.job, bank.job.window
  local screen, last_y = job.machine.screen, window.y + window.height - bank.height
  if bank.width > window.width or last_y < window.y then
    return nil
  end
  local function down(columns, clipped)
    local times, rows = {}, (job.options.behind or columns > widest) and looped or unrolled
    for y = window.y, last_y do
      times[#times + 1] = locate(screen, y) + rows(bank, columns, y) + (clipped and y == last_y and 6 or 0)
    end
    return summary(times)
  end
  local passed = inside and found_inside(job, inside) + 52 + phase(job)
  local failed, downs = inside and position.failure_time(inside) or 0, {}
  local across, total, worst = window.width - bank.width + 1, 0, 0
  for x = window.x, window.x + across - 1 do
    local time, columns, clipped = passed, shape.columns, not inside or x >= inside.x + inside.width
    if clipped then
      time, columns = clipping(bank, shape, x, widest)
      time = time + failed
    end
    local key = clipped and -columns or columns
    downs[key] = downs[key] or down(columns, clipped)
    total, worst = total + time + downs[key].mean, math.max(worst, time + downs[key].worst)
  end
  return sum({ mean = total / across, worst = worst }, summary(entries.frame_cycles(bank)))
end

---With interrupts on.
---@param bank phaseshift.CpcTileBank
---@return { mean: number, worst: integer }
function cost.tile(bank)
  local job, frames, downs = bank.job, entries.frame_cycles(bank), {}
  local found = 19 + found_inside(job, job.window)
  for index, time in ipairs(frames) do
    local routine = bank.tile_routines[index]
    frames[index] = time + found + (routine and 2 + floor(routine:cycles(0, 0, 0) / 4) or 113)
  end
  for y = job.window.y, job.window.y + job.window.height - 1 do
    downs[#downs + 1] = locate(job.machine.screen, y)
  end
  return sum(summary(frames), summary(downs))
end

return cost
