-- From what a reader gives to a sprite's frames: keys, masks, cutting and choosing.
local diagnostic = require("phaseshift.diagnostic")
local key = require("phaseshift.art.key")
local sprite = require("phaseshift.sprite")

local frames = {}

---What is known of a sprite while it is being read.
---@class phaseshift.Draft
---@field image phaseshift.core.Image
---@field notes phaseshift.ArtNotes
---@field mask phaseshift.core.Image? still to be applied
---@field mask_file string?
---@field unfit_mask string?
---@field key_unmatched boolean?

---@param draft phaseshift.Draft
---@param options table
local function apply_mask(draft, options)
  if draft.mask then
    require("phaseshift.art.mask").apply(draft.image, draft.mask, options)
    draft.mask = nil
  end
end

---@param notes phaseshift.ArtNotes
---@param frame_count integer of the file
---@param grid table?
---@param options table
---@return table? chosen nil if there is nothing to choose or to know
local function choose(notes, frame_count, grid, options)
  local wanted = options.frames or options.tag or options.slice or options.layer or options.skip_layer
  return (notes.durations or wanted)
      and require("phaseshift.art.animation").choose(notes, frame_count, grid, options)
    or nil
end

---Copies only the frames that are kept.
---@param image phaseshift.core.Image
---@param grid table?
---@param chosen table?
---@return phaseshift.core.Image
local function cut(image, grid, chosen)
  local width, height, frame_count = image:size()
  if chosen and (grid or chosen.count < frame_count) then
    grid = grid or { width = width, height = height, columns = 1, rows = 1 }
    grid.first, grid.count = chosen.first, chosen.count
  end
  return grid and diagnostic.check(image:cut(grid)) or image
end

---Keys, cuts and masks the picture. A mask is applied last, so that lines between its frames do not count.
---@param draft phaseshift.Draft
---@param options table
---@return table? chosen what is known of the frames that are kept
local function make_frames(draft, options)
  local notes = draft.notes
  if notes.pieces then
    if options.transparent then
      draft.key_unmatched = key.apply(draft.image, options.transparent)
    end
    apply_mask(draft, options)
    draft.image = diagnostic.check(draft.image:assemble(notes.width, notes.height, notes.pieces))
  end
  local width, height, frame_count = draft.image:size()
  local grid, mask_grid
  if
    options.frame
    or options.rect
    or options.mask_at
    or options.margin
    or options.spacing
    or options.order
  then
    grid, mask_grid = require("phaseshift.art.sheet").plan(width, height, frame_count, options)
    local masks = mask_grid and draft.image or draft.mask
    draft.mask = masks and diagnostic.check(masks:cut(mask_grid or grid))
  end
  if options.transparent and not notes.pieces then
    draft.key_unmatched = key.apply(draft.image, options.transparent)
  end
  if not grid then
    sprite.check_size(width, height, frame_count)
  end
  local chosen = choose(notes, frame_count, grid, options)
  if draft.mask then
    -- Every frame has a say in the mask's polarity, whichever are kept.
    draft.image = grid and diagnostic.check(draft.image:cut(grid)) or draft.image
    apply_mask(draft, options)
    grid = nil
  end
  draft.image = cut(draft.image, grid, chosen)
  return chosen
end

---@param image phaseshift.core.Image
---@param notes phaseshift.ArtNotes
---@param entry phaseshift.Entry|table
---@param options table
---@return phaseshift.Sprite
function frames.make(image, notes, entry, options)
  local file = entry.file
  ---@type phaseshift.Draft
  local draft = { image = image, notes = notes }
  if (entry.named or entry.has_mask or notes.sheet) and not options.mask_at and not notes.may_be_solid then
    local name, mask = require("phaseshift.art.mask").sibling(notes.sheet or file, image)
    draft.mask, draft.mask_file, draft.unfit_mask = mask, mask and name, not mask and name or nil
  end
  local is_alone = entry.named and #(options.source or {}) <= 1
  if is_alone and options.mask_solid and not draft.mask and (options.mask_at or "none") == "none" then
    diagnostic.raise {
      code = "no-mask",
      message = "--mask-solid is given, but the picture has no mask",
      notes = { draft.unfit_mask and draft.unfit_mask .. " is not its mask, since their sizes differ" },
      help = "draw one in NAME_mask.png, say where it is with --mask-at, or leave that option out",
    }
  end
  local chosen = make_frames(draft, options)
  if draft.key_unmatched and is_alone and entry.job then
    entry.job:warn {
      file = file,
      code = "unused-key",
      message = ("no pixel is exactly #%06x, so --transparent clears nothing"):format(
        options.transparent.rgb
      ),
    }
  end
  local result = sprite.new(draft.image, file)
  if chosen then
    result.tags, result.durations, result.offsets = chosen.tags, chosen.durations, chosen.offsets
  end
  if notes.sheet or draft.mask_file then
    result.inputs = { file, notes.sheet }
    result.inputs[#result.inputs + 1] = draft.mask_file
  end
  result.may_be_solid, result.unfit_mask = notes.may_be_solid, draft.unfit_mask
  return result
end

return frames
