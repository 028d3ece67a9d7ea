-- The `runtime` command: the source that the draw entries of a program's sprites share.
local asm = require("phaseshift.formats.asm")
local diagnostic = require("phaseshift.diagnostic")
local outputs = require("phaseshift.outputs")
local path = require("phaseshift.path")

---@param job phaseshift.Job
---@return { text: string, header: string?, outputs: phaseshift.Output[], diagnostics: phaseshift.Diagnostic[] }
return function(job)
  if not job.draw then
    diagnostic.usage("no renderer was named", "add --draw KIND; `phaseshift targets` lists the kinds")
  end
  local output = job.options.output
  local format = job.options.format or select(2, path.stem(output or ""))
  if format == "bin" then
    diagnostic.usage("--format bin has no meaning for runtime, which is source", "name the output .asm")
  elseif output and (output:sub(-1) == "/" or require("lfs").attributes(output, "mode") == "directory") then
    diagnostic.usage("runtime writes one file, but --output names a folder")
  end
  local contents
  if format == "c" then
    contents = require("phaseshift.formats.c.calls").runtime(job)
  else
    contents = { { path = output, data = asm.runtime(job):text() } }
  end
  local saved = outputs.open(job)
  for _, content in ipairs(output and contents or {}) do
    saved:put(content)
  end
  return {
    text = contents[1].data,
    header = contents[2] and contents[2].data,
    outputs = saved:close(),
    diagnostics = job.shared.diagnostics,
  }
end
