-- The size of the runtime that a batch's sprites need.
local cpus = require("phaseshift.cpu")
local job_of = require("phaseshift.job").new
local layout = require("phaseshift.assembly.layout")
local renderer = require("phaseshift.renderer")
local tables = require("phaseshift.tables")

local PAGE = 256

---@param list string[]
---@param more string[]
local function add_new(list, more)
  for _, item in ipairs(more) do
    list[#list + 1] = not tables.find(list, item) and item or nil
  end
end

---@param jobs phaseshift.Job[] which all draw; rules may have given them different kinds, blends and switches
---@return integer size
---@return integer padding how much of that is for alignment
return function(jobs)
  local read, draws, blends = {}, {}, {}
  for _, job in ipairs(jobs) do
    add_new(draws, job.draws)
    add_new(blends, job.blends)
    for name, setting in pairs(job.options) do
      read[name] = read[name] or setting
    end
  end
  read.draw, read.blend, read.kinds = draws, jobs[1].machine.blends and blends, nil
  local job = job_of(read, "runtime")
  local source = layout.of({ cpu = job.machine.cpu, origin = PAGE }, function(out)
    renderer.runtime(out, job)
  end)
  local size, bare = 0, source.tail
  for origin = read.origin or 0, read.origin or PAGE - 1, cpus.of(job.machine.cpu).alignment do
    size = math.max(size, source:size_at(origin))
  end
  for _, padding in ipairs(source.paddings) do
    bare = bare + padding.before
  end
  return size, size - bare
end
