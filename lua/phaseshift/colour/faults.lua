-- What is said of colours that a machine cannot show as they were drawn.
local diagnostic = require("phaseshift.diagnostic")
local gamut = require("phaseshift.colour.gamut")

local faults = {}

---@class phaseshift.UsedColour: phaseshift.core.Colour
---@field file? string
---@field snapped phaseshift.Pen

local MOST_LISTED = 8
local PALETTE_HELP = "repaint it, or add --reduce to let colours change, or choose the pens with --palette"

---@param colour phaseshift.UsedColour
---@param subject phaseshift.UsedColour the colour that the fault is about
---@return string
local function described(colour, subject)
  return ("#%06x has %s, the first at %s%s"):format(
    colour.rgb,
    diagnostic.count(colour.count, "pixel"),
    diagnostic.place(colour),
    colour.file ~= subject.file and (" of %s"):format(colour.file) or ""
  )
end

---@param code string
---@param colour phaseshift.UsedColour
---@param complaint string
---@param others phaseshift.UsedColour[]
---@param help string
local function raise(code, colour, complaint, others, help)
  local notes = {}
  for index = 1, math.min(#others, MOST_LISTED) do
    notes[index] = described(others[index], colour)
  end
  diagnostic.raise {
    code = code,
    file = colour.file,
    frame = colour.frame,
    x = colour.x,
    y = colour.y,
    colour = colour.rgb,
    message = ("%s is #%06x, %s"):format(diagnostic.place(colour), colour.rgb, complaint),
    notes = notes,
    help = help,
  }
end

---The rarest colour is the likeliest to be a slip of the brush.
---@param colours phaseshift.UsedColour[]
---@return phaseshift.UsedColour[] colours
local function rarest_first(colours)
  table.sort(colours, function(one, other)
    if one.count ~= other.count then
      return one.count < other.count
    end
    return one.rgb * 256 + (one.index or 0) < other.rgb * 256 + (other.index or 0)
  end)
  return colours
end

---@param colours phaseshift.UsedColour[] all of them, or as many as were looked at
---@param total string such as "5 colours in the batch"
---@param machine phaseshift.Machine
---@param help? string
function faults.too_many(colours, total, machine, help)
  local complaint = ("one of %s, but %s has %s%s"):format(
    total,
    machine.description,
    diagnostic.count(gamut.room(machine), "pen"),
    machine.colours.clear_pen and " beside the transparent one" or ""
  )
  raise("too-many-colours", rarest_first(colours)[1], complaint, colours, help or PALETTE_HELP)
end

---@param colour phaseshift.UsedColour
---@param machine phaseshift.Machine
function faults.distant(colour, machine)
  local complaint = ("but the nearest colour of %s is #%06x, and a channel may move by at most %d"):format(
    machine.description,
    colour.snapped.rgb,
    gamut.tolerance(machine)
  )
  raise("distant-colour", colour, complaint, { colour }, PALETTE_HELP)
end

---@param one phaseshift.UsedColour
---@param other phaseshift.UsedColour
---@param machine phaseshift.Machine
function faults.merged(one, other, machine)
  local pair = rarest_first { one, other }
  local complaint = ("which %s cannot tell from #%06x: both would be #%06x"):format(
    machine.description,
    pair[2].rgb,
    one.snapped.rgb
  )
  raise("colours-merge", pair[1], complaint, pair, PALETTE_HELP)
end

---@param colour phaseshift.UsedColour
---@param pen integer the nearest
---@param palette phaseshift.Pen[]
---@param machine phaseshift.Machine
function faults.not_in_palette(colour, pen, palette, machine)
  local complaint = ("which is not in the palette%s; the nearest is pen %d, #%06x"):format(
    machine.colours.clear_pen and " (pen 0 is transparent)" or "",
    pen,
    palette[pen + 1].drawn
  )
  raise(
    "not-in-palette",
    colour,
    complaint,
    { colour },
    "repaint it, or add --reduce to take the nearest pen"
  )
end

return faults
