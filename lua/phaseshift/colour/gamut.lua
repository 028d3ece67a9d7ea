-- The colours that a machine can show, from the `colours` of its description.
local core = require("phaseshift.core")

local gamut = {}

---@class phaseshift.Colours
---@field pens? integer by default as many as the layout can hold
---@field fixed? integer[] 0xRRGGBB for each hardware colour, from number 0
---@field alternatives? integer[][] the same colours as other tools spell them
---@field least_number? integer 1, where hardware colour 0 is transparent and `fixed` lists colour 1 in its place
---@field bits? integer for each of red, green and blue
---@field levels? integer[][] other exact spellings of a channel's levels
---@field shades? integer greys, numbered from white
---@field tolerance? integer how far a channel may move in snapping
---@field clear_pen? integer 0, where that pen is transparent
---@field encode? false|fun(palette: phaseshift.Pen[], machine: phaseshift.Machine): string false for no output

---A colour of the machine.
---@class phaseshift.Pen
---@field rgb integer as the machine shows it
---@field gap integer the most that a channel moved in snapping
---@field number? integer its place in `fixed`, or its shade
---@field red? integer a hardware level, where the machine has `bits`
---@field green? integer
---@field blue? integer
---@field drawn? integer in a palette, the art's colour; nil for a pen that opaque pixels never take

local TOLERANCE = 32

---@param machine phaseshift.Machine
---@return boolean
function gamut.is_described(machine)
  local colours = machine.colours
  return (colours.fixed or colours.bits or colours.shades) ~= nil
end

---@param machine phaseshift.Machine
---@return boolean
function gamut.is_one_bit(machine)
  return (machine.colours.pens or 2) == 2
end

---@param machine phaseshift.Machine
---@return integer pen the lowest that an opaque pixel may take
function gamut.first_pen(machine)
  return machine.colours.clear_pen and 1 or 0
end

---@param machine phaseshift.Machine
---@return integer pens how many opaque pixels may take
function gamut.room(machine)
  return (machine.colours.pens or 2) - gamut.first_pen(machine)
end

---@param machine phaseshift.Machine
---@return integer
function gamut.tolerance(machine)
  return machine.colours.tolerance or TOLERANCE
end

---@param machine phaseshift.Machine
---@param shade integer from 0, which is white
---@return integer rgb
function gamut.grey(machine, shade)
  return math.floor(255 - 255 * shade / (machine.colours.shades - 1)) * 0x010101
end

---@param first integer[]
---@param others? integer[][]
---@return integer[]
local function joined(first, others)
  local all = {}
  for index = 0, #(others or {}) do
    for _, item in ipairs(others and others[index] or first) do
      all[#all + 1] = item
    end
  end
  return all
end

---@param machine phaseshift.Machine
---@return phaseshift.core.Gamut
local function make(machine)
  local colours = machine.colours
  if colours.fixed then
    return core.listed_gamut(joined(colours.fixed, colours.alternatives), #colours.fixed)
  elseif colours.shades then
    local greys = {}
    for shade = 0, colours.shades - 1 do
      greys[shade + 1] = gamut.grey(machine, shade)
    end
    return core.listed_gamut(greys, #greys, true)
  end
  return core.mixed_gamut(colours.bits or 8, joined({}, colours.levels))
end

---@type table<phaseshift.Machine, phaseshift.core.Gamut>
local made = setmetatable({}, { __mode = "k" })

---@param machine phaseshift.Machine
---@return phaseshift.core.Gamut
function gamut.of(machine)
  made[machine] = made[machine] or make(machine)
  return made[machine]
end

---@param machine phaseshift.Machine
---@param rgb integer
---@return phaseshift.Pen pen the nearest opaque colour
function gamut.snap(machine, rgb)
  local pen = gamut.of(machine):snap(rgb)
  pen.number = pen.number and math.max(pen.number, machine.colours.least_number or 0)
  return pen
end

return gamut
