-- What a sprite would cost with each kind.
local diagnostic = require("phaseshift.diagnostic")
local renderer = require("phaseshift.renderer")
local tables = require("phaseshift.tables")

local costs = {}

---@class phaseshift.Cost
---@field kind string? none for data alone
---@field size integer
---@field mean number? cycles, where the renderer predicts them
---@field worst integer?
---@field fit integer? how many of the worst draws fit in a video frame

---@param bank phaseshift.Bank which has a kind
---@return phaseshift.Cost
function costs.of(bank)
  local predict, timing = renderer.of(bank.job, bank.draw).cost, bank.job.machine.timing
  local cost = predict and predict(bank) or {}
  local fit = timing and cost.worst and math.floor(timing.frame / cost.worst)
  return { kind = bank.draw, size = bank.size, mean = cost.mean, worst = cost.worst, fit = fit }
end

---@param bank phaseshift.Bank
---@param kind string
---@return phaseshift.Cost
local function with_kind(bank, kind)
  local job, bare = bank.job, bank.undrawn or bank
  if kind == bank.draw then
    return costs.of(bank)
  elseif not job.draw then
    job.cache.drawing = job.cache.drawing or job:with { draw = { kind } }
    job = job.cache.drawing
  end
  return costs.of(renderer.drawn(bare, kind, job))
end

---Leaves out the kinds that cannot draw it.
---@param bank phaseshift.Bank
---@param kinds string[]
---@return phaseshift.Cost[] from the smallest, and of equal ones the quickest
---@return phaseshift.Diagnostic? refusal the first
function costs.list(bank, kinds)
  local list, seen, refusal = {}, {}, nil
  for _, kind in ipairs(kinds) do
    local cost, fault = diagnostic.catch(with_kind, bank, kind)
    refusal = refusal or fault
    if cost and not seen[cost.kind] then
      seen[cost.kind], list[#list + 1] = #list + 1, cost
    end
  end
  table.sort(list, function(a, b)
    if a.size ~= b.size then
      return a.size < b.size
    elseif a.mean ~= b.mean then
      return (a.mean or math.huge) < (b.mean or math.huge)
    end
    return seen[a.kind] < seen[b.kind]
  end)
  return list, refusal
end

---The kinds worth showing for a bank: its own, and with `every` those that could take its place.
---@param bank phaseshift.Bank
---@param every? boolean
---@return phaseshift.Cost[]
function costs.shown(bank, every)
  local machine = bank.job.machine
  local own = bank.draw or machine.default_draw or "table"
  local kinds = every and renderer.interchangeable(machine) or {}
  return bank.costs or (costs.list(bank, tables.find(kinds, own) and kinds or { own }))
end

return costs
