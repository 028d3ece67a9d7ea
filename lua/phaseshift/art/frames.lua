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

---@param draft phaseshift.Draft
---@param options table
local function apply_mask(draft, options)
  if draft.mask then
    require("phaseshift.art.mask").apply(draft.image, draft.mask, options)
    draft.mask = nil
  end
end

---Keys, cuts and masks the picture. A mask is applied last, so that lines between its frames do not count.
---@param draft phaseshift.Draft
---@param options table
---@return table? grid
---@return integer frame_count before cutting
local function make_frames(draft, options)
  local notes = draft.notes
  if notes.pieces then
    if options.transparent then
      key.apply(draft.image, options.transparent)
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
    key.apply(draft.image, options.transparent)
  end
  draft.image = grid and diagnostic.check(draft.image:cut(grid)) or draft.image
  apply_mask(draft, options)
  return grid, frame_count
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
  local grid, frame_count = make_frames(draft, options)
  local result = sprite.new(draft.image, file)
  if
    notes.durations
    or options.frames
    or options.tag
    or options.slice
    or options.layer
    or options.skip_layer
  then
    local chosen = require("phaseshift.art.animation").choose(notes, frame_count, grid, options)
    if chosen.count < result.frame_count then
      local range = {
        width = result.width,
        height = result.height,
        columns = 1,
        rows = 1,
        first = chosen.first,
        count = chosen.count,
      }
      result = sprite.new(diagnostic.check(draft.image:cut(range)), file)
    end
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
