-- The `gallery` command: any art as a runnable program.
local asm = require("phaseshift.formats.asm")
local assemble = require("phaseshift.gallery.assemble")
local batch = require("phaseshift.batch")
local diagnostic = require("phaseshift.diagnostic")
local dialects = require("phaseshift.dialects")
local outputs = require("phaseshift.outputs")
local path = require("phaseshift.path")
local renderer = require("phaseshift.renderer")
local report = require("phaseshift.report")
local resources = require("phaseshift.resources")
local tables = require("phaseshift.tables")

---The module of targets/ that a machine names as its `gallery`.
---@class phaseshift.Gallery
---@field write fun(out: phaseshift.Listing, show: phaseshift.Show) writes the program, and sets `show.placements`
---@field containers table<string, fun(program: phaseshift.Program, show: phaseshift.Show): string> by extension

---@class phaseshift.Show
---@field job phaseshift.Job
---@field container string the output's extension
---@field banks phaseshift.Bank[]
---@field extras phaseshift.Extra[]
---@field size integer of the banks and extras
---@field placements phaseshift.Placement[]? what the still gallery draws, in order
---@field assemble fun(out: phaseshift.Listing): phaseshift.Program for a program made of several parts
local Show = {}
Show.__index = Show

---@param out phaseshift.Listing
function Show:runtime(out)
  renderer.runtime(out, self.job)
end

---Writes every bank, and what they share.
---@param out phaseshift.Listing
function Show:sprites(out)
  for _, items in ipairs { self.banks, self.extras } do
    for _, item in ipairs(items) do
      asm.add(out, self.job, item)
    end
  end
end

---Refuses a program that does not fit.
---@param size integer
---@param room integer
---@param help? string
function Show:require_room(size, room, help)
  if size > room then
    diagnostic.raise {
      code = "gallery-size",
      message = ("the gallery needs %s, but %s has room for %s"):format(
        diagnostic.count(size, "byte"),
        self.job.machine.description,
        diagnostic.count(room, "byte")
      ),
      help = help or "show fewer sprites or frames, store fewer --phases, or choose a smaller --draw kind",
    }
  end
end

---@param job phaseshift.Job
---@param gallery phaseshift.Gallery
---@return string extension
local function container_of(job, gallery)
  local known = tables.keys(gallery.containers)
  local _, extension = path.stem(job.options.output or "")
  if not gallery.containers[extension] then
    diagnostic.usage(
      ("the gallery for %s needs an --output with a known extension"):format(job.machine.description),
      "use ." .. table.concat(known, " or .")
    )
  end
  return extension --[[@as string]]
end

---@param job phaseshift.Job
---@return phaseshift.Report
return function(job)
  local machine = job.machine
  local gallery =
    resources.module(machine.gallery or diagnostic.usage(machine.description .. " has no gallery"))
  job.options.assembler = job.options.assembler or dialects.of(machine.cpu).builder
  local show = setmetatable({ job = job, container = container_of(job, gallery), banks = {}, size = 0 }, Show)
  show.assemble = assemble.with(dialects.find(machine.cpu, job.options.assembler), machine.cpu)

  local work, saved, result = batch.open(job), outputs.open(job), report.new(job)
  show.banks = work:collect(result)
  if job:failed() then
    return result
  end
  show.extras, show.size = work.extras, result.size

  local out = asm.listing(job)
  gallery.write(out, show)
  local program = show.assemble(out)
  saved:put { path = job.options.output, data = gallery.containers[show.container](program, show) }
  result.outputs, result.placements, result.symbols = saved:close(), show.placements, program.symbols
  return result
end
