-- The `preview` command.
local batch = require("phaseshift.batch")
local diagnostic = require("phaseshift.diagnostic")
local outputs = require("phaseshift.outputs")
local path = require("phaseshift.path")
local report = require("phaseshift.report")

local MAKERS =
  { png = "phaseshift.preview.sheet", html = "phaseshift.preview.page", htm = "phaseshift.preview.page" }

---@param job phaseshift.Job
---@return phaseshift.Report
return function(job)
  local output = job.options.output or ""
  local maker = MAKERS[select(2, path.stem(output))]
    or diagnostic.usage("preview needs an --output that ends in .png or .html")
  local result = report.new(job)
  local banks = batch.open(job):collect(result)
  if not job:failed() then
    local saved = outputs.open(job)
    saved:put { path = output, data = require(maker)(banks), mark = "Software\0phaseshift" }
    result.outputs = saved:close()
  end
  return result
end
