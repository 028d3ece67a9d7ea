-- What a machine's gallery module is given to write a program from, and to put one in a container.
local asm = require("phaseshift.formats.asm")
local assemble = require("phaseshift.gallery.assemble")
local diagnostic = require("phaseshift.diagnostic")
local dialects = require("phaseshift.dialects")
local path = require("phaseshift.path")
local renderer = require("phaseshift.renderer")
local resources = require("phaseshift.resources")
local tables = require("phaseshift.tables")

---The module of targets/ that a machine names as its `gallery`.
---@class phaseshift.Gallery
---@field write fun(out: phaseshift.Listing, show: phaseshift.Show) writes the program, and sets `show.placements`
---@field containers table<string, fun(program: phaseshift.Program, show: phaseshift.Show): string> by extension
---@field plays_all? boolean --play lets the player choose among the sprites, where others show the first
---@field any_origin? boolean its containers load a program at `program.origin`, and not only where `write` puts one

---@class phaseshift.Show
---@field job phaseshift.Job
---@field gallery phaseshift.Gallery
---@field noun string what messages call the program
---@field container string? the output's extension
---@field banks phaseshift.Bank[]
---@field extras phaseshift.Extra[]
---@field size integer of the banks and extras
---@field placements phaseshift.Placement[]? what the still gallery draws, in order
---@field assemble fun(out: phaseshift.Listing, user?: phaseshift.UserSource): phaseshift.Program for a program made of several parts
---@field source { text: fun(self): string }? the whole program, for a container that assembles it again
---@field is_starter boolean? the program will be built again with other art, so it names the art's sizes and colours by label
---@field palette_label string? what a starter loads in place of colours of its own
---@field includes table<phaseshift.Listing, string> for a starter's listing, the line that includes a part by its name
local Show = {}
Show.__index = Show

---@param job phaseshift.Job
---@param noun string
---@return phaseshift.Show
function Show.new(job, noun)
  local machine = job.machine
  local gallery =
    resources.module(machine.gallery or diagnostic.usage(machine.description .. " has no gallery"))
  job.options.assembler = job.options.assembler or dialects.of(machine.cpu).builder
  local self =
    setmetatable({ job = job, gallery = gallery, noun = noun, banks = {}, size = 0, includes = {} }, Show)
  self.assemble = assemble.with(dialects.find(machine.cpu, job.options.assembler), machine.cpu)
  return self
end

---@param output string? whose extension names the container
function Show:choose_container(output)
  local _, extension = path.stem(output or "")
  if not self.gallery.containers[extension] then
    diagnostic.usage(
      ("the %s for %s needs an --output with a known extension"):format(
        self.noun,
        self.job.machine.description
      ),
      "use ." .. table.concat(tables.keys(self.gallery.containers), " or .")
    )
  end
  self.container = extension
end

---@param program phaseshift.Program
---@return string
function Show:contain(program)
  return self.gallery.containers[self.container](program, self)
end

---@param out phaseshift.Listing
function Show:runtime(out)
  if self.includes[out] then
    return out:raw(self.includes[out]:format("runtime"))
  end
  renderer.runtime(out, self.job)
end

---Writes every bank, and what they share.
---@param out phaseshift.Listing
function Show:sprites(out)
  if self.includes[out] then
    return out:raw(self.includes[out]:format("sprites"))
  end
  for _, items in ipairs { self.banks, self.extras } do
    for _, item in ipairs(items) do
      asm.add(out, self.job, item)
    end
  end
end

---Refuses a program that the container cannot load where it lies.
---@param program phaseshift.Program
---@param least integer
---@param most integer
function Show:require_origin(program, least, most)
  if program.origin < least or program.origin > most then
    diagnostic.raise {
      code = "origin",
      message = ("the program begins at 0x%04X, but a .%s for %s begins %s"):format(
        program.origin,
        self.container,
        self.job.machine.description,
        (least == most and "at 0x%04X" or "from 0x%04X to 0x%04X"):format(least, most)
      ),
    }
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
      message = ("the %s needs %s, but %s has room for %s"):format(
        self.noun,
        diagnostic.count(size, "byte"),
        self.job.machine.description,
        diagnostic.count(room, "byte")
      ),
      help = help or "use fewer sprites or frames, store fewer --phases, or choose a smaller --draw kind",
    }
  end
end

return Show
