-- The exact cycles of a renderer that loops over a bank's data, from its own source. docs/budget.md has the method.
local layout = require("phaseshift.assembly.layout")
local renderer = require("phaseshift.renderer")
local stepper = require("phaseshift.timing.stepper")

local timing = {}

local RUNTIME_PAGE, BANK_PAGE, EDGE_COLUMNS = 0x200, 0x8000, 2

---Which positions of a screen can differ in time, beyond those that take other branches.
---@class phaseshift.TimedScreen
---@field period? integer lines after which times repeat
---@field column_period? integer columns after which they repeat, where a column's address matters

---Of the positions with one X phase: how many there are, and their cycles above those of the first.
---@class phaseshift.Spread
---@field count integer
---@field total integer
---@field worst integer

---Along a side that is too long for the window, the one position that is counted is the window's edge.
---@param bank phaseshift.Bank
---@param screen phaseshift.TimedScreen
---@param draw fun(x: integer, y: integer): integer, integer
---@return table<integer, phaseshift.Spread> by X's distance from the window's left
local function spreads_of(bank, screen, draw)
  local window, unit = bank.job.window, bank.job.machine.unit_pixels
  local last_x, last_y = math.max(0, window.width - bank.width), math.max(0, window.height - bank.height)
  local rows, row_of = {}, {}
  for y = 0, last_y do
    local key = ("%d %d"):format(y == last_y and -1 or y % (screen.period or window.height), (draw(0, y)))
    if not row_of[key] then
      row_of[key] = { y = y, count = 0 }
      rows[#rows + 1] = row_of[key]
    end
    row_of[key].count = row_of[key].count + 1
  end
  local spreads, firsts, columns, step = {}, {}, {}, unit / bank.job.phases
  for x = 0, last_x do
    local phase, column = x % unit, math.floor(x / unit)
    local top, way = draw(x, 0)
    local reach = math.floor((phase - phase % step + bank.width - 1) / unit)
    local key = screen.column_period and ("%d %d"):format(column % screen.column_period, reach)
      or ("%.0f %d"):format(way, math.min(math.floor(last_x / unit) - column, EDGE_COLUMNS))
    if not columns[key] then
      columns[key] = { total = 0, worst = 0 }
      for _, row in ipairs(rows) do
        local more = draw(x, row.y) - top
        columns[key].total = columns[key].total + more * row.count
        columns[key].worst = math.max(columns[key].worst, more)
      end
    end
    firsts[phase] = firsts[phase] or top
    local spread, more = spreads[phase] or { count = 0, total = 0, worst = 0 }, top - firsts[phase]
    spreads[phase] = {
      count = spread.count + last_y + 1,
      total = spread.total + columns[key].total + more * (last_y + 1),
      worst = math.max(spread.worst, columns[key].worst + more),
    }
  end
  return spreads
end

---@param bank phaseshift.Bank
---@param origin integer
---@return { stepper: phaseshift.Stepper, spreads: table }
local function bench_for(bank, origin)
  local job, key = bank.job, ("times of %s from %d"):format(bank.draw, origin)
  if not job.cache[key] then
    local runtime = layout.of({ cpu = job.machine.cpu, origin = origin }, function(out)
      renderer.runtime(
        out,
        setmetatable({ draws = { bank.draw } }, { __index = job }) --[[@as phaseshift.Job]]
      )
    end)
    job.cache[key] = { stepper = stepper.new(job.machine, runtime), spreads = {} }
  end
  return job.cache[key]
end

---@param screen phaseshift.TimedScreen
---@param bank phaseshift.Bank
---@param origin? integer the bank's address; by default the start of a page
---@param runtime_origin? integer likewise
---@return { mean: number, worst: integer }
function timing.cost(screen, bank, origin, runtime_origin)
  local job, bench = bank.job, bench_for(bank, RUNTIME_PAGE + (runtime_origin or 0) % 256)
  local steps = bench.stepper
  local request = { cpu = job.machine.cpu, origin = BANK_PAGE + (origin or 0) % 256, after = steps.runtime }
  request.bulk = steps.cpu.bulk
  steps:load(layout.of(request, function(out)
    bank:emit(out)
  end))
  local function draw(x, y, frame)
    local offset_x, offset_y = bank:offset(frame or 0)
    return steps:call(
      bank.label .. "_draw",
      job.window.x + x - offset_x,
      job.window.y + y - offset_y,
      frame or 0
    )
  end
  -- What the position adds is the same for every frame of a size, so a frame is run only once for each phase.
  local size = ("%dx%d"):format(bank.width, bank.height)
  bench.spreads[size] = bench.spreads[size] or spreads_of(bank, screen, draw)
  local total, count, worst = 0, 0, 0
  for frame = 0, bank.frame_count - 1 do
    for x, spread in pairs(bench.spreads[size]) do
      local first = draw(x, 0, frame)
      total, count = total + first * spread.count + spread.total, count + spread.count
      worst = math.max(worst, first + spread.worst)
    end
  end
  return { mean = total / count, worst = worst }
end

return timing
