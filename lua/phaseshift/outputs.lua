-- Saving a command's files: each whole or not at all, only if it has changed, and never over art.
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")
local files = require("phaseshift.files")
local formats = require("phaseshift.art.formats")
local lfs = require("lfs")
local path = require("phaseshift.path")

local outputs = {}

---@class phaseshift.Content
---@field path string
---@field data string
---@field mark? string text near its start, by which an earlier one is told from art with the same extension

---@class phaseshift.Output
---@field path string
---@field state? "written"|"unchanged"|"stale"|"missing"|"failed"|"removed"
---@field art? string what it was made from, with --prune
---@field checksum? string with --prune

---@class phaseshift.Outputs
---@field private job phaseshift.Job
---@field private writer phaseshift.core.Writer
---@field private list phaseshift.Output[]
---@field private folders table<string, { real: string, names: table<string, boolean> }>
---@field private owners table<string, string> what each real path is taken by
local Outputs = {}
Outputs.__index = Outputs

---@param job phaseshift.Job
---@return phaseshift.Outputs
function outputs.open(job)
  local writer = diagnostic.check(core.writer(job.options.check))
  return setmetatable({ job = job, writer = writer, list = {}, folders = {}, owners = {} }, Outputs)
end

---@param folder string with a final slash, or empty
local function make_folder(folder)
  local bare = folder:match("^(.*[^/:])/+$")
  if bare and not lfs.attributes(bare, "mode") then
    make_folder((path.split(bare)))
    local made, reason = lfs.mkdir(bare)
    if not made and lfs.attributes(bare, "mode") ~= "directory" then
      files.fail(bare, "make", reason)
    end
  end
end

---Makes a folder and notes what it holds. Removes the temporary files of runs that were killed.
---@param folder string with a final slash, or empty
---@return { real: string, names: table<string, boolean> }
function Outputs:enter(folder)
  local writing = not self.job.options.check
  if writing then
    make_folder(folder)
  end
  local real = core.real_path(folder .. ".")
  local names = {}
  for _, name in ipairs((real or writing) and files.list(folder) or {}) do
    -- In lower case, since the file system may not tell cases apart.
    names[name:lower()] = true
    local process = tonumber(name:match("^%.phaseshift%-([1-9]%d?%d?%d?%d?%d?%d?%d?%d?)%-%d+%.tmp$") or "")
    if writing and process and not core.process_may_live(process) and not self.folders[real] then
      os.remove(folder .. name)
    end
  end
  local entered = { real = real and path.join(path.normalise(real), "") or folder, names = names }
  self.folders[folder], self.folders[real or folder] = entered, entered
  return entered
end

---@param file string which has the extension of art
---@param mark? string
---@return boolean
local function may_replace(file, mark)
  if not mark or not lfs.attributes(file, "mode") then
    return mark ~= nil
  end
  local start = files.read(file):sub(1, 80)
  return start == "" or start:find(mark, 1, true) ~= nil
end

---Queues a file.
---@param content phaseshift.Content
---@param owner? string the art that it is made from
function Outputs:put(content, owner)
  local folder, name = path.split(content.path)
  local entered = self.folders[folder] or self:enter(folder)
  local real, exists = entered.real .. name, entered.names[name:lower()]
  if exists and lfs.symlinkattributes(real, "mode") == "link" then
    real = core.real_path(real) or files.fail(content.path, "write", "it is a link that leads nowhere")
  end
  if self.job.shared.protected[real] or formats.is_art(real) and not may_replace(real, content.mark) then
    diagnostic.raise {
      file = content.path,
      code = "output-is-art",
      message = "this output would replace a source file, or be taken for art",
      help = "choose another --output",
    }
  elseif self.owners[real] then
    diagnostic.raise {
      file = owner,
      code = "output-clash",
      message = ("the output %s would also be made from %s"):format(content.path, self.owners[real]),
      help = "rename one of them",
    }
  end
  self.owners[real] = owner or "the batch"
  diagnostic.check(self.writer:put(real, content.data, not exists))
  local output = { path = content.path }
  if self.job.options.prune then
    output.art, output.checksum = owner, require("phaseshift.build_system.prune").checksum(content.data)
  end
  self.list[#self.list + 1] = output
end

---@param contents phaseshift.Content[]
---@param owner? string
function Outputs:put_all(contents, owner)
  for index = 1, #contents do
    self:put(contents[index], owner)
  end
end

---Waits for every file. Faults go to the job's diagnostics.
---@return phaseshift.Output[]
function Outputs:close()
  local states, reasons = self.writer:finish()
  for index, output in ipairs(self.list) do
    local state = states[index]
    output.state = state
    if state == "failed" then
      local action = self.job.options.check and "read" or "write"
      self.job:attempt(files.fail, output.path, action, reasons[index])
    elseif state == "stale" or state == "missing" then
      self.job:warn {
        severity = "error",
        file = output.path,
        code = state,
        message = "this output is " .. state,
        help = "run the command again without --check",
      }
    end
  end
  return self.list
end

return outputs
