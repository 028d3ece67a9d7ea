-- The main job: art files to banks on disk.
local batch = require("phaseshift.batch")
local diagnostic = require("phaseshift.diagnostic")
local lfs = require("lfs")
local outputs = require("phaseshift.outputs")
local path = require("phaseshift.path")
local report = require("phaseshift.report")

---A module of phaseshift.formats.
---@class phaseshift.Format
---@field extension string of its files in a folder
---@field open? fun(job: phaseshift.Job, file: string): phaseshift.Document

---@class phaseshift.Document
---@field add fun(self, item: phaseshift.Item): integer returns the bytes that the item takes on the machine
---@field close fun(self): phaseshift.Content[]

local FORMAT_OF_EXTENSION = { bin = "bin", raw = "bin", c = "c" }

---@param job phaseshift.Job
---@return phaseshift.Format format
---@return boolean is_folder
local function destination(job)
  local options = job.options
  local output = options.output
    or diagnostic.usage("no output was named", "add --output with a file or folder")
  local _, extension = path.stem(output)
  local is_folder = not extension or lfs.attributes(output, "mode") == "directory"
  local name = options.format or not is_folder and FORMAT_OF_EXTENSION[extension] or "asm"
  for _, option in ipairs { "draw", "assembler", "section", "share" } do
    if name == "bin" and options[option] then
      diagnostic.usage(("--%s has no meaning for --format bin, which holds only data"):format(option))
    end
  end
  if options.prune and not is_folder then
    diagnostic.usage("--prune needs --output to be a folder")
  end
  if name == "c" then
    return require("phaseshift.formats.c").choose(job), is_folder
  elseif name == "asm" then
    require("phaseshift.formats.asm").dialect(job)
  end
  return require("phaseshift.formats." .. name), is_folder
end

---@param job phaseshift.Job
---@param size integer
local function note_memory(job, size)
  local machine = job.machine
  if machine.memory and size > machine.memory then
    job:warn {
      severity = "note",
      code = "memory-size",
      message = ("%s are more than the %s that %s can address at once"):format(
        diagnostic.count(size, "byte"),
        diagnostic.count(machine.memory, "byte"),
        machine.description
      ),
      help = "page the data, or store fewer --phases",
    }
  end
end

---@param job phaseshift.Job
---@return phaseshift.Report
return function(job)
  local format, is_folder = destination(job)
  local output = job.options.output
  local work, saved = batch.open(job), outputs.open(job)
  local result = report.new(job)
  local whole = not is_folder and format.open(job, output)

  ---@param document phaseshift.Document
  ---@param owner? string
  local function save(document, owner)
    for _, content in ipairs(document:close()) do
      saved:put(content, owner)
    end
  end

  ---@param item phaseshift.Item
  ---@param name string its path in an output folder
  local function place(item, name)
    local file = whole and output or path.join(output, name .. "." .. format.extension)
    local document = whole or format.open(job, file)
    local size = document:add(item)
    if not whole then
      save(document, item.file)
    end
    return size, file
  end

  job:attempt(function()
    work:run(function(bank, entry)
      report.add(result, bank, place(bank, entry.name))
    end)
    for _, extra in ipairs(work.extras) do
      result.size = result.size + place(extra, extra.part)
    end
    if whole and not job:failed() then
      save(whole)
    end
  end)
  result.outputs = saved:close()
  note_memory(job, result.size)
  return result
end
