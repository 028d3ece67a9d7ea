-- Colours that --palette does not list, but gives a pen.
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")
local gamut = require("phaseshift.colour.gamut")

local unlisted = {}

local MOST_LOOKED_AT = 256

---Whether the colour would have become this pen's without --palette too.
---@param rgb integer
---@param pen phaseshift.Pen
---@param machine phaseshift.Machine
---@return boolean
local function snaps_to(rgb, pen, machine)
  if machine.colours.shades then
    return core.near_identical(rgb, pen.drawn)
  end
  local snapped = gamut.snap(machine, rgb)
  return snapped.rgb == pen.rgb and snapped.gap <= gamut.tolerance(machine)
end

---Warns of the first colour that changes by more than snapping, or that shares its pen with another.
---@param sprite phaseshift.Sprite
---@param pens string a byte for each colour of its census
---@param job phaseshift.Job
function unlisted.tell(sprite, pens, job)
  local colours, first, is_shared = sprite.census:colours(MOST_LOOKED_AT), {}, {}
  for position, colour in ipairs(colours) do
    local number = pens:byte(position)
    first[number] = first[number] or colour.rgb
    is_shared[number] = is_shared[number] or first[number] ~= colour.rgb
  end
  for position, colour in ipairs(colours) do
    local number = pens:byte(position)
    local pen = job.shared.palette[number + 1]
    if colour.rgb ~= pen.drawn and (is_shared[number] or not snaps_to(colour.rgb, pen, job.machine)) then
      job:warn {
        file = sprite.file,
        code = "unlisted-colour",
        frame = colour.frame,
        x = colour.x,
        y = colour.y,
        colour = colour.rgb,
        message = ("%s is #%06x, which is not in the palette, and takes pen %d, #%06x"):format(
          diagnostic.place(colour),
          colour.rgb,
          number,
          pen.drawn
        ),
        help = "repaint it, or list it, or add --reduce if this is meant",
      }
      return
    end
  end
end

return unlisted
