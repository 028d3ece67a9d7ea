-- Masks that are drawn: in a file beside the picture, or beside each frame.
local diagnostic = require("phaseshift.diagnostic")
local files = require("phaseshift.files")
local formats = require("phaseshift.art.formats")
local lfs = require("lfs")
local path = require("phaseshift.path")
local picture = require("phaseshift.art.picture")

local mask = {}

local CLEAR = -1

---@param text string
---@param flag string
---@return integer state 0xRRGGBB, or CLEAR
function mask.read_state(text, flag)
  local hex = text:match("^#?(%x%x%x%x%x%x)$")
  if not hex and text ~= "clear" then
    diagnostic.usage(("%s takes '#rrggbb' or clear, not '%s'"):format(flag, text))
  end
  return hex and tonumber(hex, 16) or CLEAR
end

---@param state integer
---@return string
local function spell(state)
  return state == CLEAR and "clear" or ("'#%06x'"):format(state)
end

---@param file string a picture
---@param image phaseshift.core.Image what it holds
---@return string? file with the name of its mask
---@return phaseshift.core.Image? mask if their sizes agree
function mask.sibling(file, image)
  for _, ending in ipairs(formats.mask_endings) do
    local name = path.stem(file) .. ending
    if lfs.symlinkattributes(name, "mode") then
      local width, height, frame_count = image:size()
      local size = picture.measure(files.read(name))
      if size and size ~= ("%dx%d"):format(width, height) then
        return name
      elseif frame_count > 1 then
        diagnostic.raise {
          code = "mask-frames",
          message = ("%s masks one frame, but there are %d"):format(name, frame_count),
          help = "add --mask-at none, or export the frames as a sheet",
        }
      end
      return name, picture.companion(name)
    end
  end
end

---The state of a mask that covers the ink.
---@param image phaseshift.core.Image
---@param drawn phaseshift.core.Image
---@param inks integer[]? --ink
---@return integer
local function polarity(image, drawn, inks)
  local survey = diagnostic.check(image:examine_mask(drawn, inks or {}))
  local first, second = spell(survey.first), spell(survey.second)
  local fault = survey.third or survey.first_ink and survey.second_ink
  if survey.third then
    fault.message = ("%s: the mask has a third colour, besides %s and %s"):format(
      diagnostic.place(fault),
      first,
      second
    )
  elseif fault then
    fault.message = ("neither polarity of the mask covers the ink: it is %s over %s, and %s over %s"):format(
      first,
      diagnostic.place(survey.first_ink),
      second,
      diagnostic.place(survey.second_ink)
    )
  elseif survey.ink_is_ground then
    fault = { message = "the lighter colour lies all around the darker, so the mask may keep either" }
  elseif survey.first_ink or survey.second_ink then
    return survey.first_ink and survey.first or survey.second
  else
    fault = { message = "both polarities of the mask cover the ink, since there is none" }
  end
  fault.code = "mask-polarity"
  fault.help = ("say which is solid, with --mask-solid %s or --mask-solid %s"):format(second, first)
  return diagnostic.raise(fault)
end

---@param image phaseshift.core.Image
---@param drawn phaseshift.core.Image its mask, of the same size
---@param options table
function mask.apply(image, drawn, options)
  local solid = options.mask_solid or polarity(image, drawn, options.ink)
  local was_blank = not options.mask_solid or #diagnostic.check(image:census()):colours() == 0
  diagnostic.check(image:apply_mask(drawn, solid))
  if not was_blank and #diagnostic.check(image:census()):colours() == 0 then
    diagnostic.raise {
      code = "mask-colour",
      message = ("the mask is %s over no part of the picture"):format(spell(solid)),
      help = "give --mask-solid one of the mask's colours",
    }
  end
end

return mask
