-- Transparent keys: --transparent, and the question that an image with nothing clear raises.
local diagnostic = require("phaseshift.diagnostic")

local key = {}

---@class phaseshift.Key
---@field rgb? integer
---@field index? integer
---@field corner? boolean

---@param text string
---@param flag string
---@return phaseshift.Key
function key.read(text, flag)
  local hex, index = text:match("^#?(%x%x%x%x%x%x)$"), tonumber(text:match("^index:(%d%d?%d?)$") or "")
  if not hex and not (index and index < 256) and text ~= "corner" and text ~= "none" then
    diagnostic.usage(("%s takes '#rrggbb', index:N, corner or none, not '%s'"):format(flag, text))
  end
  return { rgb = hex and tonumber(hex, 16), index = index, corner = text == "corner" }
end

---@param image phaseshift.core.Image
---@param wanted phaseshift.Key
---@return boolean? unmatched the key is a colour that the image does not have
function key.apply(image, wanted)
  if wanted.corner then
    local red, green, blue = image:pixel(0, 0, 0)
    if red then
      image:clear_colour(red * 65536 + green * 256 + blue)
    end
  elseif wanted.rgb then
    return not image:clear_colour(wanted.rgb)
  elseif wanted.index and not image:clear_index(wanted.index) then
    diagnostic.raise {
      code = "key-index",
      message = ("the image has no palette entry %d"):format(wanted.index),
      help = "name the colour instead, with --transparent '#rrggbb'",
    }
  end
end

---Refuses a sprite with nothing clear, unless the job says that this is meant.
---@param sprite phaseshift.Sprite
---@param job phaseshift.Job
function key.require_clear(sprite, job)
  local wanted = job.options.transparent
  local none = wanted and not (wanted.rgb or wanted.index or wanted.corner)
  if none or sprite.may_be_solid or job.blend == "stamp" or job.machine.mode == "tiles" then
    return
  end
  if sprite.census:clear_pixels() == 0 then
    local colours = sprite.census:colours()
    local corner = colours[1]
    local likely = ("'#%06x'"):format(corner.rgb)
    for index = 2, #colours do
      likely = colours[index].rgb == corner.rgb and ("index:%d"):format(corner.index) or likely
    end
    diagnostic.raise {
      code = "nothing-clear",
      message = ("no pixel is clear, so it may be a solid block or have an unmarked key, likely #%06x"):format(
        corner.rgb
      ),
      notes = { sprite.unfit_mask and sprite.unfit_mask .. " is not its mask, since their sizes differ" },
      help = ("add --transparent %s to make that colour clear, or --transparent none"):format(likely),
    }
  end
end

return key
