-- What a command leaves for a build system once its own outputs are saved: --prune, --depfile and --report.
local diagnostic = require("phaseshift.diagnostic")
local lfs = require("lfs")
local outputs = require("phaseshift.outputs")
local path = require("phaseshift.path")

local build = {}

---@param job phaseshift.Job
---@param saved phaseshift.Outputs
---@return string? stamp
local function put_depfile(job, saved)
  local options = job.options
  -- A folder's time says nothing of whether its files are up to date, so a stamp file stands for them.
  local stamp = lfs.attributes(options.output, "mode") ~= "file" and path.stem(options.depfile) .. ".stamp"
    or nil
  local target = stamp or options.output
  local text = require("phaseshift.build_system.depfile").text(target, job.shared.inputs)
  if not text then
    diagnostic.raise { file = target, code = "make-name", message = "a Make rule cannot spell this name" }
  end
  saved:put {
    path = options.depfile,
    data = text --[[@as string]],
  }
  if stamp then
    saved:put { path = stamp, data = "" }
  end
  return stamp
end

---@param job phaseshift.Job
---@param report phaseshift.Report
---@return string
local function report_text(job, report)
  local written = {}
  for index, output in ipairs(report.outputs) do
    written[index] = { path = output.path, state = output.state }
  end
  local body = require("phaseshift.build_system.json").encode {
    ok = not job:failed(),
    target = job.machine.name,
    mode = job.machine.mode,
    size = report.size,
    budget = report.budget,
    timing = report.timing,
    sprites = report.sprites,
    outputs = written,
    diagnostics = job.shared.diagnostics,
  }
  return '{\n  "phaseshift_report": 1,' .. body:sub(2) .. "\n"
end

---@param job phaseshift.Job
---@param report phaseshift.Report
function build.finish(job, report)
  local options = job.options
  local record = options.prune and job:attempt(require("phaseshift.build_system.prune").run, job, report)
  if options.check then
    return
  end
  local saved = outputs.open(job)
  if record then
    job:attempt(saved.put, saved, record)
  end
  local stamp = options.depfile and not job:failed() and job:attempt(put_depfile, job, saved)
  if options.report then
    job:attempt(
      saved.put,
      saved,
      { path = options.report, data = report_text(job, report), mark = "phaseshift_report" }
    )
  end
  saved:close()
  if stamp and not job:failed() then
    lfs.touch(stamp)
  end
end

return build
