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
---@field size_of? fun(item: phaseshift.Item): integer where that is not the item's `size`
---@field open? fun(job: phaseshift.Job, file: string): phaseshift.Document

---@class phaseshift.Document
---@field add fun(self, item: phaseshift.Item): integer returns the bytes that the item takes on the machine
---@field close fun(self): phaseshift.Content[]

---What a module of phaseshift.destinations returns: it decides which items share a file.
---@class phaseshift.Destination
---@field add fun(item: phaseshift.Item|table, name: string): integer, string returns its size and its file
---@field close fun()

local FORMAT_OF_EXTENSION = { bin = "bin", raw = "bin", c = "c" }

---@param job phaseshift.Job
---@return phaseshift.Format format
---@return boolean is_folder
local function output_form(job)
  local options = job.options
  local output = options.output
    or diagnostic.usage("no output was named", "add --output with a file or folder")
  local _, extension = path.stem(output)
  local is_folder = not extension or lfs.attributes(output, "mode") == "directory"
  local name = options.format or not is_folder and FORMAT_OF_EXTENSION[extension] or "asm"
  for _, option in ipairs { "draw", "assembler", "section", "share" } do
    if name == "bin" and options[option] and not (option == "assembler" and options.bank_size) then
      diagnostic.usage(("--%s has no meaning for --format bin, which holds only data"):format(option))
    end
  end
  if options.prune and (options.bank_size or not is_folder) then
    diagnostic.usage("--prune needs an --output folder with a file for each sprite")
  elseif options.bank_size and name ~= "asm" and name ~= "bin" then
    diagnostic.usage("--bank-size needs --format asm or bin")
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
  if machine.memory and not job.options.bank_size and size > machine.memory then
    job:warn {
      severity = "note",
      code = "memory-size",
      message = ("%s are more than the %s that %s can address at once"):format(
        diagnostic.count(size, "byte"),
        diagnostic.count(machine.memory, "byte"),
        machine.description
      ),
      help = "split it with --bank-size, or store fewer --phases",
    }
  end
end

---@param job phaseshift.Job
---@return phaseshift.Report
return function(job)
  local format, is_folder = output_form(job)
  local work, saved, result = batch.open(job), outputs.open(job), report.new(job)
  work.size_of = format.size_of or work.size_of
  local kind = job.options.bank_size and "memory_banks" or is_folder and "folder" or "file"
  local destination = require("phaseshift.destinations." .. kind)(job, format, saved, is_folder)
  job:attempt(function()
    work:run(function(bank, entry)
      report.add(result, bank, destination.add(bank, entry.name))
    end)
    for _, extra in ipairs(work.extras) do
      result.size = result.size + destination.add(extra, extra.part)
    end
    destination.close()
  end)
  result.outputs = saved:close()
  note_memory(job, result.size)
  return result
end
