-- Removing outputs whose art is gone. A record in the output folder lists each file that a --prune run wrote, with
-- its checksum and its art, so a file that something else wrote or changed is never touched.
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")
local files = require("phaseshift.files")
local json = require("phaseshift.build_system.json")
local lfs = require("lfs")
local path = require("phaseshift.path")
local tables = require("phaseshift.tables")

local prune = {}

local RECORD, VERSION = ".phaseshift-outputs", 1

---@alias phaseshift.Record table<string, { art: string, checksum: string }> by the path inside the folder

---@param data string
---@return string
function prune.checksum(data)
  return ("%d-%s"):format(#data, core.crc32(data))
end

---@param name any
---@param item any
---@return boolean
local function is_sound(name, item)
  return type(name) == "string"
    and not ("/" .. name .. "/"):find("[/\\]%.?%.?[/\\]")
    and type(item) == "table"
    and type(item.art) == "string"
    and type(item.checksum) == "string"
end

---@param file string
---@return phaseshift.Record
local function read_record(file)
  if not lfs.attributes(file, "mode") then
    return {}
  end
  local ok, stored = pcall(require("cjson").decode, files.read(file))
  ok = ok and type(stored) == "table" and stored.version == VERSION and type(stored.outputs) == "table"
  for name, item in pairs(ok and stored.outputs or {}) do
    ok = ok and is_sound(name, item)
  end
  if not ok then
    diagnostic.raise {
      file = file,
      code = "prune-record",
      message = "this record of outputs is damaged, or is from a later phaseshift",
      help = "delete it to start a new one",
    }
  end
  return stored.outputs
end

---@param folder string a real path
---@param file string
---@return string path from the folder to the file, which stays right if the whole project moves
local function relative(folder, file)
  local parent, name = path.split(file)
  local from = path.join(path.normalise(folder), "")
  local to = path.join(path.normalise(core.real_path(parent .. ".") or parent), name)
  local up = ""
  while to:sub(1, #from) ~= from and from:find("/.") do
    from, up = path.split(from:sub(1, -2)), up .. "../"
  end
  return to:sub(1, #from) == from and up .. to:sub(#from + 1) or to
end

---@param job phaseshift.Job
---@param file string
---@param checksum string
---@return phaseshift.Output? removed
local function remove(job, file, checksum)
  if not lfs.symlinkattributes(file, "mode") then
    return nil
  elseif lfs.symlinkattributes(file, "mode") ~= "file" or prune.checksum(files.read(file)) ~= checksum then
    job:warn {
      file = file,
      code = "kept",
      message = "its art is gone, but it has been changed since, so it is kept",
    }
    return nil
  elseif job.options.check then
    diagnostic.raise { file = file, code = "stale", message = "this output is stale: its art is gone" }
  end
  local removed, reason = os.remove(file)
  return removed and { path = file, state = "removed" } or files.fail(file, "remove", reason)
end

---@param job phaseshift.Job
---@param report phaseshift.Report to whose outputs the removed files are added
---@return phaseshift.Content? record to be saved
function prune.run(job, report)
  local folder = path.join(job.options.output, "")
  local real = core.real_path(folder .. ".")
  if not real then
    return nil
  end
  local record, current = read_record(folder .. RECORD), {}
  for _, output in ipairs(report.outputs) do
    local name = output.path:sub(#folder + 1)
    current[name] = true
    if output.art and (output.state == "written" or output.state == "unchanged") then
      record[name] = { art = relative(real, output.art), checksum = output.checksum }
    end
  end
  for _, name in ipairs(job:failed() and {} or tables.keys(record)) do
    local art = record[name].art
    if not current[name] and not lfs.attributes(art:find("^%a:") and art or path.join(real, art), "mode") then
      local removed, fault = job:attempt(remove, job, folder .. name, record[name].checksum)
      report.outputs[#report.outputs + 1] = removed
      record[name] = fault and record[name]
    end
  end
  return { path = folder .. RECORD, data = json.encode { version = VERSION, outputs = record } .. "\n" }
end

return prune
