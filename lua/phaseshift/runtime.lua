-- The `runtime` command: the source that the draw entries of a program's sprites share.
local asm = require("phaseshift.formats.asm")
local diagnostic = require("phaseshift.diagnostic")
local outputs = require("phaseshift.outputs")

---@param job phaseshift.Job
---@return { text: string, outputs: phaseshift.Output[], diagnostics: phaseshift.Diagnostic[] }
return function(job)
  if not job.draw then
    diagnostic.usage("no renderer was named", "add --draw KIND; `phaseshift targets` lists the kinds")
  end
  local text, saved = asm.runtime(job):text(), outputs.open(job)
  if job.options.output then
    saved:put { path = job.options.output, data = text }
  end
  return { text = text, outputs = saved:close(), diagnostics = job.shared.diagnostics }
end
