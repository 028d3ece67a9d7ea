-- Cutting a sheet into frames.
local diagnostic = require("phaseshift.diagnostic")

local sheet = {}

---@param length integer of the sheet
---@param size integer of a frame
---@param options table
---@param side "wide"|"high"
---@return integer frames
local function frames_along(length, size, options, side)
  local margin, spacing = options.margin or 0, options.spacing or 0
  local room = length - 2 * margin + spacing
  local count = math.floor(room / (size + spacing))
  if count < 1 or room % (size + spacing) ~= 0 then
    diagnostic.raise {
      code = "remainder",
      message = count < 1
          and ("the sheet is %d pixels %s, too few for a frame of %d"):format(length, side, size)
        or ("the sheet is %d pixels %s, which leaves %d after frames of %d"):format(
          length,
          side,
          room % (size + spacing),
          size
        ),
      help = "check --frame, --margin and --spacing",
    }
  end
  return count
end

---@param image phaseshift.core.Image
---@param options table
---@return phaseshift.core.Image frames
function sheet.cut(image, options)
  local frame = options.frame
  if not frame then
    if options.margin or options.spacing then
      diagnostic.usage("--margin and --spacing need --frame")
    end
    return image
  end
  local width, height = image:size()
  return diagnostic.check(image:cut {
    columns = frames_along(width, frame.width, options, "wide"),
    rows = frames_along(height, frame.height, options, "high"),
    left = options.margin or 0,
    top = options.margin or 0,
    width = frame.width,
    height = frame.height,
    spacing = options.spacing or 0,
  })
end

return sheet
