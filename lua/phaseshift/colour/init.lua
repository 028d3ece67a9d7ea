-- From a sprite's colours to the machine's pens.
local diagnostic = require("phaseshift.diagnostic")

local colour = {}

---The survey that settles a batch's palette, on a machine that needs one.
---@param _ phaseshift.Job
---@return phaseshift.Survey?
function colour.survey(_)
  return nil
end

---@param sprite phaseshift.Sprite
---@param job phaseshift.Job
---@return phaseshift.core.Pens
function colour.pens(sprite, job)
  local pens = sprite.census:one_bit()
  if not pens then
    local colours = sprite.census:colours()
    local third = colours[3] or colours[#colours]
    diagnostic.raise {
      code = "too-many-colours",
      message = ("%s is #%06x, one of %d colours, but %s has two"):format(
        diagnostic.place(third),
        third.rgb,
        #colours,
        job.machine.description
      ),
      frame = third.frame,
      x = third.x,
      y = third.y,
    }
  elseif not pens:find("\1", 1, true) then
    job:warn { file = sprite.file, code = "no-ink", message = "the sprite has no ink" }
  end
  return sprite.census:pens(pens --[[@as string]])
end

return colour
