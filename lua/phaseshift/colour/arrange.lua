-- Which pen each colour takes. An arrangement is a table of 0xRRGGBB by pen, from 0, and may have gaps.
local core = require("phaseshift.core")
local gamut = require("phaseshift.colour.gamut")

local arrange = {}

---@alias phaseshift.Arrangement table<integer, integer>

---@param one integer
---@param other integer
---@return boolean
local function darker(one, other)
  local difference = core.luma(one) - core.luma(other)
  return difference < 0 or difference == 0 and one < other
end

---@param pens phaseshift.Arrangement
---@param from integer
---@return integer pen which may be past the machine's last
local function free_pen(pens, from)
  while pens[from] do
    from = from + 1
  end
  return from
end

---Gives each colour a number of its own, rising from light to dark, as near to its shade as the others allow.
---@param colours integer[] distinct
---@param low integer the least number
---@param machine phaseshift.Machine
---@return table<integer, integer> numbers by colour
local function by_brightness(colours, low, machine)
  table.sort(colours, darker)
  local numbers, high = {}, machine.colours.shades - 1
  for rank = #colours, 1, -1 do
    local shade = gamut.of(machine):snap(colours[rank]).number --[[@as integer]]
    numbers[colours[rank]] = math.max(0, math.min(math.max(shade, low), high - rank + 1))
    low = numbers[colours[rank]] + 1
  end
  return numbers
end

---Keeps the art's own indices. A colour at a transparent pen 0 moves to a pen of the same colour, or a free one.
---@param indexed phaseshift.Arrangement
---@param machine phaseshift.Machine
---@return phaseshift.Arrangement? pens nil if it has nowhere to go
function arrange.kept(indexed, machine)
  local pens, held, moving = {}, false, machine.colours.clear_pen and indexed[0]
  for pen = gamut.first_pen(machine), machine.colours.pens - 1 do
    pens[pen] = indexed[pen]
    held = held or pens[pen] == moving
  end
  if moving and not held then
    -- Pen 1 is the last resort, as it is white in rows of `.01`.
    local pen = free_pen(pens, 2)
    pen = pen < machine.colours.pens and pen or free_pen(pens, 1)
    pens[pen] = moving
  end
  return not pens[machine.colours.pens] and pens or nil
end

---Orders colours by brightness. Pen 0 is the backdrop, so it is left black while there are pens to spare.
---@param colours integer[] distinct, and no more than there is room for
---@param pinned phaseshift.Arrangement those of them that have their pens already
---@param machine phaseshift.Machine
---@return phaseshift.Arrangement
function arrange.sorted(colours, pinned, machine)
  local pens, placed, first = {}, {}, gamut.first_pen(machine)
  for pen = 0, 1 do
    if pinned[pen] and pen >= first then
      pens[pen], placed[pinned[pen]] = pinned[pen], true
    end
  end
  table.sort(colours, darker)
  local shades = machine.colours.shades and by_brightness(colours, first, machine)
  local from = colours[1] ~= 0 and #colours < machine.colours.pens and 1 or first
  for rank = 1, #colours do
    local rgb = colours[rank]
    if not placed[rgb] then
      local pen = shades and not pens[shades[rgb]] and shades[rgb] or free_pen(pens, from)
      pens[pen < machine.colours.pens and pen or free_pen(pens, first)] = rgb
    end
  end
  return pens
end

---The machine's colour for every pen. One that is not used is black, or its own shade.
---@param pens phaseshift.Arrangement
---@param machine phaseshift.Machine
---@return phaseshift.Pen[]
function arrange.palette(pens, machine)
  local colours, first = machine.colours, gamut.first_pen(machine)
  local shades
  if colours.shades then
    local distinct, seen = {}, {}
    for pen = first, colours.pens - 1 do
      if pens[pen] and not seen[pens[pen]] then
        distinct[#distinct + 1], seen[pens[pen]] = pens[pen], true
      end
    end
    shades = by_brightness(distinct, 0, machine)
  end
  local palette = {}
  for pen = 0, (colours.pens or 2) - 1 do
    local rgb = shades and gamut.grey(machine, shades[pens[pen]] or pen % colours.shades) or pens[pen] or 0
    palette[pen + 1] = gamut.snap(machine, rgb)
    palette[pen + 1].drawn = pen >= first and pens[pen] or nil
  end
  return palette
end

return arrange
