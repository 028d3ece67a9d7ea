-- The `gallery` command: any art as a runnable program.
local Show = require("phaseshift.gallery.show")
local asm = require("phaseshift.formats.asm")
local batch = require("phaseshift.batch")
local outputs = require("phaseshift.outputs")
local report = require("phaseshift.report")

---Leaves out the sprites that --play does not show, so that they take no room.
---@param show phaseshift.Show
local function keep_first(show)
  if #show.banks > 1 then
    local message = "--play shows only this sprite, the first"
    show.job:warn { severity = "note", file = show.banks[1].file, code = "play-first", message = message }
  end
  while #show.banks > 1 do
    show.size = show.size - table.remove(show.banks).size
  end
end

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
  if job.options.play and not show.gallery.plays_all then
    keep_first(show)
  end

  local out = asm.listing(job)
  show.gallery.write(out, show)
  local program = show.assemble(out)
  saved:put { path = job.options.output, data = show:contain(program) }
  result.outputs, result.placements, result.symbols = saved:close(), show.placements, program.symbols
  return result
end
