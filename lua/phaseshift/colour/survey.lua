-- The survey that settles the one palette of a batch.
local arrange = require("phaseshift.colour.arrange")
local diagnostic = require("phaseshift.diagnostic")
local faults = require("phaseshift.colour.faults")
local gamut = require("phaseshift.colour.gamut")
local tally = require("phaseshift.colour.tally")

local survey = {}

local BLACK, WHITE = 0x000000, 0xFFFFFF
---PS_NO_COLOUR
local NO_COLOUR = 0x1000000

---The colours of a sprite typed as rows of `.01`, whose digits are pens; nil for any other.
---@param sprite phaseshift.Sprite
---@return phaseshift.core.Colour[]?
local function typed_colours(sprite)
  if sprite.file and not sprite.may_be_solid then
    return nil
  end
  local entries = sprite.image:palette_entries()
  return #entries == 3 and entries[1] == BLACK and entries[2] == WHITE and sprite.census:colours() or nil
end

---@param job phaseshift.Job
---@return phaseshift.Arrangement? pens those of --palette
function survey.given(job)
  local wanted, machine = job.options.palette, job.machine
  if not wanted then
    return nil
  end
  local colours, pens = machine.colours, {}
  ---@type any[] colours, or tables with a hardware `number`
  local list = wanted.list or require("phaseshift.colour.palette_file").read(wanted.file, colours.pens)
  if #list > colours.pens then
    diagnostic.raise {
      code = "palette-size",
      file = wanted.file,
      usage = not wanted.file,
      message = ("the palette has more than the %d colours that %s has pens for"):format(
        colours.pens,
        machine.description
      ),
      help = "shorten it, or leave out --palette to have the pens chosen",
    }
  end
  for position, item in ipairs(list) do
    pens[position - 1] = type(item) == "number" and item
      or (colours.fixed or {})[item.number + 1]
      or diagnostic.usage(
        ("%s has no colour number %d"):format(machine.description, item.number),
        "give --palette colours such as '#ff8000'"
      )
  end
  return pens
end

---Makes these pens the batch's palette.
---@param job phaseshift.Job
---@param pens phaseshift.Arrangement
function survey.settle(job, pens)
  local palette, drawn, shown = arrange.palette(pens, job.machine), {}, {}
  for position, pen in ipairs(palette) do
    drawn[position], shown[position] = pen.drawn or NO_COLOUR, pen.rgb
  end
  job.shared.palette = palette
  job.shared.matcher = gamut.of(job.machine):palette(drawn, shown)
end

---@param sprite phaseshift.Sprite
---@param job phaseshift.Job whose palette is settled
---@return string pens a byte for each colour of the census
function survey.pens(sprite, job)
  local pens, far, nearest = job.shared.matcher:match(sprite.census)
  for position, colour in ipairs(typed_colours(sprite) or {}) do
    if colour.index >= gamut.first_pen(job.machine) then
      pens = pens:sub(1, position - 1) .. string.char(colour.index) .. pens:sub(position + 1)
      far = far and far.index ~= colour.index and far or nil
    end
  end
  if far and not job.options.reduce then
    faults.not_in_palette(far, nearest, job.shared.palette, job.machine)
  end
  return pens
end

---Warns, once for each file, if --palette changes a colour that it does not list.
---@param sprite phaseshift.Sprite as it was drawn
---@param job phaseshift.Job whose palette is settled
function survey.tell_unlisted(sprite, job)
  local told, name = job.shared.told_unlisted or {}, sprite.file or sprite
  if not told[name] and not typed_colours(sprite) then
    job.shared.told_unlisted, told[name] = told, true
    require("phaseshift.colour.unlisted").tell(sprite, survey.pens(sprite, job), job)
  end
end

---@class phaseshift.ColourSurvey
---@field job phaseshift.Job
---@field given? phaseshift.Arrangement
---@field tally? phaseshift.Tally nil once --reduce is known to be needed
---@field histogram? phaseshift.core.Histogram
---@field keeps_indices? boolean
---@field needs_pen_0? boolean an opaque pixel has the colour that --palette gives to the transparent pen
---@field typed phaseshift.Arrangement the pens that rows of `.01` use
local Survey = {}
Survey.__index = Survey

---@param job phaseshift.Job
---@return phaseshift.ColourSurvey
function survey.new(job)
  local self = setmetatable({ job = job, given = survey.given(job), typed = {} }, Survey)
  if not self.given then
    self.tally = tally.new(job.machine)
    self.histogram = job.options.reduce and gamut.of(job.machine):histogram() or nil
  end
  return self
end

---@param sprite phaseshift.Sprite
function Survey:add(sprite)
  for _, colour in ipairs(typed_colours(sprite) or {}) do
    self.typed[colour.index] = gamut.of(self.job.machine):snap(colour.rgb).rgb
  end
  if self.histogram then
    self.histogram:add(sprite.census)
    if self.tally and select(2, diagnostic.catch(self.tally.add, self.tally, sprite)) then
      self.tally = nil
    end
  elseif self.tally then
    self.tally:add(sprite)
  elseif self.job.machine.colours.clear_pen and not self.needs_pen_0 then
    self.needs_pen_0 = sprite.census:named_ink({ self.given[0] }):find("\1", 1, true) ~= nil
  end
end

---The pens of --palette. If opaque pixels need the colour of a transparent pen 0, it is repeated in a free pen.
---@param given phaseshift.Arrangement
---@return phaseshift.Arrangement
function Survey:as_given(given)
  local pens = (self.needs_pen_0 or not given[1]) and arrange.kept(given, self.job.machine) or given
  pens[0] = given[0]
  return pens
end

---@return phaseshift.Arrangement
function Survey:as_drawn()
  local machine, counted = self.job.machine, assert(self.tally)
  local colours = counted:finish()
  local kept = counted.indexed and arrange.kept(counted.indexed, machine)
  self.keeps_indices = kept ~= nil
  return kept or arrange.sorted(colours, self.typed, machine)
end

---@return phaseshift.Arrangement
function Survey:reduced()
  local machine, locked = self.job.machine, {}
  for pen = 0, 1 do
    locked[#locked + 1] = self.typed[pen]
  end
  return arrange.sorted(
    diagnostic.check(self.histogram:reduce(gamut.room(machine), locked)),
    self.typed,
    machine
  )
end

---@return phaseshift.Arrangement
function Survey:arrangement()
  if self.given then
    return self:as_given(self.given)
  elseif not self.histogram then
    return self:as_drawn()
  end
  return self.tally and diagnostic.catch(self.as_drawn, self) or self:reduced()
end

return survey
