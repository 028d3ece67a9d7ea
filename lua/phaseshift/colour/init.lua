-- From a sprite's colours to the machine's pens.
local core = require("phaseshift.core")
local cpus = require("phaseshift.cpu")
local diagnostic = require("phaseshift.diagnostic")
local gamut = require("phaseshift.colour.gamut")
local one_bit = require("phaseshift.colour.one_bit")
local path = require("phaseshift.path")

local colour = {}

---The nearest colour that a machine can show.
---@param rgb integer
---@param machine phaseshift.Machine
---@return phaseshift.Pen
function colour.snap(rgb, machine)
  return gamut.snap(machine, rgb)
end

---The batch's palette in the machine's register format: by default a byte for each number or level.
---@param job phaseshift.Job
---@return string bytes
function colour.registers(job)
  local machine, bytes = job.machine, {}
  if machine.colours.encode then
    return machine.colours.encode(job.shared.palette, machine)
  end
  for position, pen in ipairs(job.shared.palette) do
    bytes[position] = pen.number and string.char(pen.number) or string.char(pen.red, pen.green, pen.blue)
  end
  return table.concat(bytes)
end

---@param job phaseshift.Job
---@param data string a palette in the machine's register format
---@return phaseshift.Extra
function colour.extra(job, data)
  return {
    part = "palette",
    size = #data,
    bytes = function()
      return data
    end,
    emit = function(self, out)
      out:equate(self.label .. "_size", #data)
      cpus.align(out, job.machine.cpu)
      out:label(self.label)
      out:bytes(data)
    end,
  }
end

---The survey that settles `job.shared.palette`. Two pens are black and white unless --palette says, and need none.
---@param job phaseshift.Job
---@return phaseshift.Survey?
function colour.survey(job)
  if gamut.is_one_bit(job.machine) and not job.options.palette then
    job.shared.palette = { colour.snap(0x000000, job.machine), colour.snap(0xFFFFFF, job.machine) }
    return nil
  end
  local survey = require("phaseshift.colour.survey")
  local colours = survey.new(job)
  return {
    add = function(_, sprite)
      colours:add(sprite.original or sprite)
    end,
    finish = function()
      survey.settle(job, colours:arrangement())
      job.shared.palette.indexed = colours.keeps_indices
      return { job.machine.colours.encode ~= false and colour.extra(job, colour.registers(job)) or nil }
    end,
  }
end

---@param sprite phaseshift.Sprite
---@param job phaseshift.Job
---@return phaseshift.core.Pens
function colour.pens(sprite, job)
  local survey = job.shared.matcher and not job.options.ink and require("phaseshift.colour.survey")
  local settle = survey and survey.pens or one_bit.pens
  if survey and job.options.palette and not job.options.reduce then
    survey.tell_unlisted(sprite.original or sprite, job)
  end
  if not sprite.original then
    return sprite.census:pens(settle(sprite, job))
  end
  local pens, fault = diagnostic.catch(settle, sprite, job)
  if fault then
    -- The same colours fail again, at a pixel that the artist can find.
    settle(sprite.original, job)
    diagnostic.raise(fault)
  end
  return sprite.census:pens(pens)
end

---Leaves out the image that --palette names, unless it is a SOURCE itself.
---@param entries phaseshift.Entry[]
---@param job phaseshift.Job
---@return phaseshift.Entry[]
function colour.without_palette(entries, job)
  local file = job.options.palette and job.options.palette.file
  local real = file and core.real_path(file)
  if not real then
    return entries
  end
  local _, name = path.split(real)
  local others = {}
  for _, entry in ipairs(entries) do
    local may_be = not entry.named and (entry.linked or entry.file:sub(-#name) == name)
    if may_be and core.real_path(entry.file) == real then
      job:warn {
        severity = "note",
        file = entry.file,
        code = "palette-image",
        message = "this is the palette, so it is not a sprite",
      }
    else
      others[#others + 1] = entry
    end
  end
  return others
end

return colour
