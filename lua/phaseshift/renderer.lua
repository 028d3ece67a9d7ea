-- Joins jobs and banks to the renderers in targets/, and guards against a runtime built with other options.
local label = require("phaseshift.label")
local options = require("phaseshift.options")
local resources = require("phaseshift.resources")
local tables = require("phaseshift.tables")

local renderer = {}

---A module of targets/. A machine's `draws` names one for each --draw kind; others are reached through `needs`.
---@class phaseshift.Renderer
---@field needs? (string|phaseshift.Renderer)[]|fun(job: phaseshift.Job): table modules whose runtime comes first
---@field runtime? fun(out: phaseshift.Listing, job: phaseshift.Job) writes the code that all sprites share
---@field survey? fun(job: phaseshift.Job): phaseshift.Survey?
---@field plan? fun(bank: phaseshift.Bank) refuses what it cannot draw, and adds its entries to `bank.size`; it may set `bank.draw` to another kind
---@field cost? fun(bank: phaseshift.Bank): { mean: number, worst: integer } cycles of NAME_draw, wholly on screen
---@field entries? fun(out: phaseshift.Listing, bank: phaseshift.Bank) writes NAME_draw and its like

---@param job phaseshift.Job
---@param kind string
---@return phaseshift.Renderer
function renderer.of(job, kind)
  return resources.module(job.machine.draws[kind])
end

---The `cost` of a renderer whose time does not depend on the pixels, found by following its source.
---@param screen phaseshift.TimedScreen
---@return function
function renderer.traced(screen)
  return function(...)
    return require("phaseshift.timing").cost(screen, ...)
  end
end

---The cost of draws that are all equally likely.
---@param times integer[]
---@param more? integer what each of them takes besides
---@return { mean: number, worst: integer }
function renderer.summary(times, more)
  local total, worst = 0, 0
  for _, time in ipairs(times) do
    total, worst = total + time, math.max(worst, time)
  end
  return { mean = total / #times + (more or 0), worst = worst + (more or 0) }
end

---@param bank phaseshift.Bank
local function plan(bank)
  local kind = bank.draw --[[@as string]]
  local own = renderer.of(bank.job, kind).plan
  if own then
    own(bank)
  end
  if bank.draw ~= kind then
    plan(bank)
  end
end

---A copy of a bank that has no kind, with the entries of one.
---@param bare phaseshift.Bank
---@param kind string
---@param job phaseshift.Job
---@return phaseshift.Bank
function renderer.drawn(bare, kind, job)
  local bank = tables.joined(bare, { undrawn = bare, draw = kind, job = job })
  setmetatable(bank, getmetatable(bare))
  plan(bank)
  return bank
end

---The machine's kinds that can take one another's place, and whose costs are known.
---@param machine phaseshift.Machine
---@return string[]
function renderer.interchangeable(machine)
  local kinds = {}
  for _, names in ipairs { { "table", "stack" }, require("phaseshift.compile.kinds").names } do
    for _, kind in ipairs(names) do
      kinds[#kinds + 1] = machine.draws[kind] and resources.module(machine.draws[kind]).cost and kind or nil
    end
  end
  return kinds
end

---@param flag string
---@param setting string
---@return { symbol: string, words: string }
local function guard(flag, setting)
  local words = setting == "" and flag or flag .. " " .. setting
  return { symbol = "ps_runtime_with" .. label.word(words), words = words }
end

---The settings that a runtime declares and that a sprite file asks for, apart from the kind.
---@param job phaseshift.Job
---@return { symbol: string, words: string }[]
local function guards(job)
  local list = {}
  for _, option in ipairs(options.of("runtime")) do
    if option.guard and options.applies(option, job.machine, job.options) then
      for _, setting in ipairs(option.guard(job)) do
        list[#list + 1] = guard(option.flag, setting)
      end
    end
  end
  return list
end

---Writes a bank's draw entries.
---@param bank phaseshift.Bank
---@param out phaseshift.Listing
function renderer.emit(bank, out)
  local job, kind = bank.job, bank.draw --[[@as string]]
  job.cache.guards = job.cache.guards or guards(job)
  for _, list in ipairs { job.cache.guards, { guard("--draw", kind) } } do
    for _, needed in ipairs(list) do
      out:need(needed.symbol, "first include a runtime made with " .. needed.words)
    end
  end
  renderer.of(job, kind).entries(out, bank)
end

---Writes the runtime of the job's kinds, and of all that they need, each part once.
---@param out phaseshift.Listing
---@param job phaseshift.Job
function renderer.runtime(out, job)
  local parts, seen = {}, {}
  local function include(name)
    local part = resources.module(name)
    if not seen[part] then
      seen[part] = true
      local needs = part.needs or {}
      for _, needed in ipairs(type(needs) == "function" and needs(job) or needs) do
        include(needed)
      end
      parts[#parts + 1] = part
    end
  end
  for _, kind in ipairs(job.draws) do
    include(job.machine.draws[kind])
  end
  local declared = guards(job)
  for _, kind in ipairs(tables.keys(job.machine.draws)) do
    declared[#declared + 1] = seen[renderer.of(job, kind)] and guard("--draw", kind) or nil
  end
  for _, setting in ipairs(declared) do
    if not seen[setting.symbol] then
      seen[setting.symbol] = true
      out:equate(setting.symbol, 1)
    end
  end
  for _, part in ipairs(parts) do
    if part.runtime then
      part.runtime(out, job)
    end
  end
end

return renderer
