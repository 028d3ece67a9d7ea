-- The last survey: it prices every sprite, picks the kinds for --draw auto, and holds the batch to its budgets before
-- anything is written.
local bank = require("phaseshift.bank")
local choose = require("phaseshift.budget.choose")
local costs = require("phaseshift.budget.costs")
local diagnostic = require("phaseshift.diagnostic")

local budget = {}

local count = diagnostic.count

---@class phaseshift.BudgetReport
---@field size integer of the sprites, what they share and the runtime
---@field runtime integer
---@field padding integer the part of `runtime` that is for alignment
---@field limit integer? --budget
---@field mean number? cycles of one video frame's draws
---@field worst number?
---@field cycle_limit integer? --cycle-budget

---What the survey leaves on an entry, for its bank.
---@class phaseshift.Pricing
---@field per_frame number
---@field costs phaseshift.Cost[]?
---@field options table[] the costs that may be chosen
---@field kind string?

---@param job phaseshift.Job
---@param total phaseshift.BudgetReport
---@param memory number
local function check(job, total, memory)
  local least = job.auto and "even with the smallest kinds, " or ""
  local limit = math.min(total.limit or math.huge, memory)
  if total.size > limit then
    diagnostic.raise {
      code = "budget-bytes",
      message = ("%sthe sprites need %s, which is %s more than %s"):format(
        least,
        count(total.size, "byte"),
        count(total.size - limit, "byte"),
        limit == total.limit and "the budget" or job.machine.description .. " can address at once"
      ),
      notes = total.runtime > 0 and { "that includes the runtime's " .. count(total.runtime, "byte") } or nil,
      help = "store fewer --phases or --frames"
        .. (job.auto and ", or shrink the runtime with --kinds" or ""),
    }
  elseif total.cycle_limit and not total.worst then
    diagnostic.raise { code = "budget-cycles", message = "the time of a sprite's kind is not known" }
  elseif total.cycle_limit and total.worst > total.cycle_limit then
    diagnostic.raise {
      code = "budget-cycles",
      message = ("%sa frame's draws can take %s, which is %s more than the budget"):format(
        job.auto and "even with the fastest kinds that fit, " or "",
        count(math.ceil(total.worst), "cycle"),
        count(math.ceil(total.worst - total.cycle_limit), "cycle")
      ),
      help = "draw fewer sprites, or allow more bytes for a faster kind",
    }
  end
end

---@param work phaseshift.Batch
---@param priced phaseshift.Pricing[]
---@param jobs phaseshift.Job[] those that draw
local function settle(work, priced, jobs)
  local job, options = work.job, work.job.options
  local total = { runtime = 0, padding = 0, limit = options.budget, cycle_limit = options.cycle_budget }
  if jobs[1] then
    total.runtime, total.padding = require("phaseshift.budget.runtime")(jobs)
  end
  total.size = total.runtime
  for _, extra in ipairs(work.extras) do
    total.size = total.size + work.size_of(extra)
  end
  local lists = {}
  for index, pricing in ipairs(priced) do
    lists[index] = {}
    for position, cost in ipairs(pricing.options) do
      local cycles = cost[options.cycle_budget and "worst" or "mean"] or 0
      lists[index][position] = { size = cost.size, time = pricing.per_frame * cycles }
    end
  end
  local memory = (options.budget or job.auto) and job.machine.memory or math.huge
  local room = math.min(options.budget or math.huge, memory) - total.size
  local mean, worst, timed = 0, 0, true
  for index, position in ipairs(choose(lists, room, not options.budget and options.cycle_budget or nil)) do
    local pricing, cost = priced[index], priced[index].options[position]
    pricing.kind, total.size, timed = cost.kind, total.size + cost.size, timed and cost.worst ~= nil
    mean, worst = mean + pricing.per_frame * (cost.mean or 0), worst + pricing.per_frame * (cost.worst or 0)
  end
  if timed then
    total.mean, total.worst = mean, worst
  end
  job.shared.budget = total
  check(job, total, memory)
end

---Builds a bank that will be built again, and so keeps its warnings for then.
---@param sprite phaseshift.Sprite
---@param entry phaseshift.Entry
---@return phaseshift.Bank
local function rehearse(sprite, entry)
  local job, diagnostics = entry.job, entry.job.shared.diagnostics
  local earlier = #diagnostics
  local built = bank.build(sprite, entry.label, job, not job.auto and job.draw or false)
  for position = #diagnostics, earlier + 1, -1 do
    diagnostics[position] = nil
  end
  return built
end

---@param work phaseshift.Batch
---@return phaseshift.Survey
function budget.survey(work)
  local options = work.job.options
  local limited = options.budget or options.cycle_budget
  if options.bank_size and limited then
    diagnostic.usage("a budget is for one address space, so it cannot be used with --bank-size")
  end
  local draws, priced, jobs, seen = require("phaseshift.budget.per_frame")(work.entries), {}, {}, {}
  return {
    add = function(_, sprite, entry)
      local job = entry.job
      if job.auto and not limited then
        diagnostic.usage("--draw auto has no budget", "add --budget BYTES or --cycle-budget CYCLES")
      end
      local built = rehearse(sprite, entry)
      local pricing = { per_frame = draws[entry] }
      if job.auto then
        local refusal
        pricing.costs, refusal = costs.list(built, job.draws)
        pricing.options = pricing.costs[1] and pricing.costs or diagnostic.raise(refusal --[[@as table]])
      else
        pricing.costs = (job.draw or options.costs) and costs.shown(built, options.costs) or nil
        pricing.options = { { size = work.size_of(built) } }
        for _, cost in ipairs(pricing.costs or {}) do
          pricing.options[1] = cost.kind == built.draw and cost or pricing.options[1]
        end
      end
      if job.draw and not seen[job] then
        seen[job], jobs[#jobs + 1] = true, job
      end
      entry.pricing, priced[#priced + 1] = pricing, pricing
    end,
    finish = function()
      -- The real banks take their tile numbers from the start.
      work.job.shared.next_tile = nil
      settle(work, priced, jobs)
    end,
  }
end

return budget
