-- Where the frames of a sheet are.
local diagnostic = require("phaseshift.diagnostic")
local sprite = require("phaseshift.sprite")

local sheet = {}

---For each --mask-at, the column and row of the picture and of its mask, within their pair.
local PAIRS =
  { right = { 0, 0, 1, 0 }, left = { 1, 0, 0, 0 }, below = { 0, 0, 0, 1 }, above = { 0, 1, 0, 0 } }
local ALONE = { 0, 0, 0, 0 }

---@param length integer of the sheet
---@param size integer? of a frame; by default, the largest
---@param group integer 2 if frames and masks take turns this way, else 1
---@param options table
---@param side "wide"|"high"
---@return integer size
---@return integer frames
local function frames_along(length, size, group, options, side)
  local margin, spacing = options.margin or 0, options.spacing or 0
  size = size or math.ceil(length / group)
  local room, step = length - 2 * margin + spacing, (size + spacing) * group
  local count = math.floor(room / step)
  if count < 1 or room % step ~= 0 then
    local masks = group > 1 and ", each with its mask" or ""
    local used = count * step - spacing + 2 * margin
    diagnostic.raise {
      code = "remainder",
      message = ("the sheet is %d pixels %s, "):format(length, side)
        .. (
          count < 1 and ("too few for a frame of %d%s"):format(size, masks)
          or ("which leaves %d after frames of %d%s"):format(length - used, size, masks)
        ),
      help = "check --frame, --margin and --spacing, or use a part of the sheet with --rect X,Y,W,H",
    }
  end
  return size, count
end

---Raises if the options do not fit a picture of this size, or would pass a limit.
---@param width integer
---@param height integer
---@param frame_count integer
---@param options table
---@return table grid for `Image:cut`
---@return table? mask_grid if masks are drawn beside the frames
function sheet.plan(width, height, frame_count, options)
  local frame, pair = options.frame or {}, PAIRS[options.mask_at] or ALONE
  if not options.frame and (options.margin or options.spacing or options.order) then
    diagnostic.usage("--margin, --spacing and --order need --frame")
  end
  local area = options.rect or { x = 0, y = 0, width = width, height = height }
  if area.x + area.width > width or area.y + area.height > height then
    diagnostic.raise {
      code = "rect",
      message = ("the rectangle reaches pixel (%d,%d), but the picture is %dx%d"):format(
        area.x + area.width - 1,
        area.y + area.height - 1,
        width,
        height
      ),
      help = "check --rect X,Y,W,H",
    }
  end
  local across, down = pair[1] + pair[3], pair[2] + pair[4]
  local frame_width, columns = frames_along(area.width, frame.width, across + 1, options, "wide")
  local frame_height, rows = frames_along(area.height, frame.height, down + 1, options, "high")
  sprite.check_size(frame_width, frame_height, columns * rows * frame_count)
  local margin, spacing = options.margin or 0, options.spacing or 0
  local function grid(column, row)
    return {
      left = area.x + margin + column * (frame_width + spacing),
      top = area.y + margin + row * (frame_height + spacing),
      width = frame_width,
      height = frame_height,
      spacing = spacing,
      columns = columns,
      rows = rows,
      skip_x = across * (frame_width + spacing),
      skip_y = down * (frame_height + spacing),
      by_columns = options.order == "columns",
    }
  end
  return grid(pair[1], pair[2]), pair ~= ALONE and grid(pair[3], pair[4]) or nil
end

return sheet
