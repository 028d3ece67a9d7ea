-- The `gallery` command: any art as a runnable program.
local Show = require("phaseshift.gallery.show")
local asm = require("phaseshift.formats.asm")
local batch = require("phaseshift.batch")
local outputs = require("phaseshift.outputs")
local report = require("phaseshift.report")

---@param job phaseshift.Job
---@return phaseshift.Report
return function(job)
  local show = Show.new(job, "gallery")
  show:choose_container(job.options.output)

  local work, saved, result = batch.open(job), outputs.open(job), report.new(job)
  show.banks = work:collect(result)
  if job:failed() then
    return result
  end
  show.extras, show.size = work.extras, result.size

  local out = asm.listing(job)
  show.gallery.write(out, show)
  local program = show.assemble(out)
  saved:put { path = job.options.output, data = show:contain(program) }
  result.outputs, result.placements, result.symbols = saved:close(), show.placements, program.symbols
  return result
end
