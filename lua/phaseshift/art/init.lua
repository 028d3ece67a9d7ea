-- From an art file to a sprite.
local diagnostic = require("phaseshift.diagnostic")
local files = require("phaseshift.files")
local formats = require("phaseshift.art.formats")
local key = require("phaseshift.art.key")
local sprite = require("phaseshift.sprite")

local art = {}

---@type phaseshift.ArtNotes
local NO_NOTES = {}

---What is known of a sprite while it is being read.
---@class phaseshift.Draft
---@field image phaseshift.core.Image
---@field notes phaseshift.ArtNotes
---@field mask phaseshift.core.Image? still to be applied
---@field mask_file string?
---@field unfit_mask string?

---@param draft phaseshift.Draft
---@param entry phaseshift.Entry|table
local function find_mask(draft, entry)
  local sheet = draft.notes.sheet
  local known = not sheet and entry.masks or nil
  if not (known and next(known) == nil) and not draft.notes.may_be_solid then
    local file, mask = require("phaseshift.art.mask").sibling(sheet or entry.file, draft.image, known)
    draft.mask, draft[mask and "mask_file" or "unfit_mask"] = mask, file
  end
end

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

---@param draft phaseshift.Draft
---@param file string
---@param options table
---@return phaseshift.Sprite
local function finish(draft, file, options)
  local grid, frame_count = make_frames(draft, options)
  local notes, result = draft.notes, sprite.new(draft.image, file)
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

---@param entry phaseshift.Entry|{ file: string, extension: string?, named: boolean? }
---@param options table
---@return phaseshift.Sprite? sprite nil if a file found in a folder is not art, or the file is another's mask
function art.read(entry, options)
  local reader = formats.readers[entry.extension]
  local image, notes
  if reader then
    image, notes = require(reader).read(files.read(entry.file), entry, options)
  end
  if not image then
    if entry.named and not entry.mask_of then
      diagnostic.raise {
        code = "not-art",
        message = "this is not art that can be read",
        help = "use PNG, Aseprite or its JSON export, GIF, ILBM or BMP, or rows of . 0 and 1 as .rows or a JSON list",
      }
    end
    return nil
  end
  local draft = { image = image, notes = notes or NO_NOTES }
  if not options.mask_at then
    find_mask(draft, entry)
  end
  return finish(draft, entry.file, options)
end

return art
