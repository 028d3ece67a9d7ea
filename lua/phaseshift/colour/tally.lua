-- The colours of a batch, each checked against the machine.
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")
local faults = require("phaseshift.colour.faults")
local gamut = require("phaseshift.colour.gamut")

local tally = {}

---An indexed image has at most this many, and no machine has more pens.
local MOST_COLOURS = 256

---@class phaseshift.Tally
---@field machine phaseshift.Machine
---@field colours phaseshift.UsedColour[] one for each pen needed
---@field indexed table<integer, integer>? each index's colour, while they fit the pens and the files agree
---@field package shown table<integer, integer> each index's colour on the machine
---@field package snapped table<integer, phaseshift.Pen>
---@field package by_key table<integer, phaseshift.UsedColour>
local Tally = {}
Tally.__index = Tally

---@param machine phaseshift.Machine
---@return phaseshift.Tally
function tally.new(machine)
  local indexed = not machine.colours.shades and {} or nil
  return setmetatable(
    { machine = machine, colours = {}, indexed = indexed, shown = {}, snapped = {}, by_key = {} },
    Tally
  )
end

---What two colours have in common if they need only one pen. Shades are settled by rank, not one by one.
---@param colour phaseshift.UsedColour
---@return integer
function Tally:key(colour)
  return self.machine.colours.shades and colour.rgb or colour.snapped.rgb
end

---A sprite's colours, if the machine can show them all.
---@param sprite phaseshift.Sprite
---@return phaseshift.UsedColour[]
function Tally:checked(sprite)
  local machine, census = self.machine, sprite.census
  local colours = census:colours(MOST_COLOURS + 1) --[=[@as phaseshift.UsedColour[]]=]
  local tolerance = machine.colours.shades and 255 or gamut.tolerance(machine)
  local seen, distinct = {}, {}
  for _, colour in ipairs(colours) do
    colour.file = sprite.file
    colour.snapped = self.snapped[colour.rgb] or gamut.of(machine):snap(colour.rgb)
    self.snapped[colour.rgb] = colour.snapped
    distinct[#distinct + 1] = not seen[colour.rgb] and colour or nil
    seen[colour.rgb] = true
  end
  if #distinct > gamut.room(machine) then
    faults.too_many(distinct, diagnostic.count(#distinct + census:count() - #colours, "colour"), machine)
  end
  local own = {}
  for _, colour in ipairs(distinct) do
    local key = self:key(colour)
    local earlier = self.by_key[key]
    if colour.snapped.gap > tolerance then
      faults.distant(colour, machine)
    elseif own[key] then
      faults.merged(colour, own[key], machine)
    elseif earlier and earlier.rgb ~= colour.rgb and earlier.snapped.gap + colour.snapped.gap > 0 then
      -- Two files may each spell a colour exactly, in different ways.
      faults.merged(colour, earlier, machine)
    end
    own[key] = colour
  end
  return colours
end

---@param colour phaseshift.UsedColour
function Tally:note_index(colour)
  local indexed, index = self.indexed, colour.index
  if indexed and index and index < self.machine.colours.pens then
    indexed[index] = math.max(indexed[index] or 0, colour.rgb)
    self.shown[index] = self.shown[index] or colour.snapped.rgb
    if self.shown[index] == colour.snapped.rgb then
      return
    end
  end
  self.indexed = nil
end

---Raises, and counts nothing, if the sprite's colours are at fault.
---@param sprite phaseshift.Sprite
function Tally:add(sprite)
  for _, colour in ipairs(self:checked(sprite)) do
    local key = self:key(colour)
    local earlier = self.by_key[key]
    if earlier then
      earlier.count = earlier.count + colour.count
    else
      self.by_key[key] = colour
      self.colours[#self.colours + 1] = colour
    end
    self:note_index(colour)
  end
end

---Raises if the files are at fault together.
---@return integer[] colours one for each pen needed
function Tally:finish()
  local machine, colours, list = self.machine, self.colours, {}
  if #colours > gamut.room(machine) then
    faults.too_many(colours, diagnostic.count(#colours, "colour") .. " in the batch", machine)
  end
  for index, colour in ipairs(colours) do
    list[index] = self:key(colour)
    for other = 1, machine.colours.shades and index - 1 or 0 do
      if core.near_identical(colour.rgb, list[other]) then
        faults.merged(colour, colours[other], machine)
      end
    end
  end
  return list
end

return tally
