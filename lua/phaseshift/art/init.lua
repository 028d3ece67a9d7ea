-- From an art file to a sprite.
local diagnostic = require("phaseshift.diagnostic")
local files = require("phaseshift.files")
local formats = require("phaseshift.art.formats")
local sprite = require("phaseshift.sprite")

local art = {}

local SHAPING = {}
for _, option in ipairs(require("phaseshift.options.art")) do
  SHAPING[option.name] = true
end

---@param options table
---@return boolean
local function has_shaping(options)
  for name in pairs(options) do
    if SHAPING[name] then
      return true
    end
  end
  return false
end

---@param entry phaseshift.Entry|{ file: string, extension: string?, named: boolean? }
---@param options table
---@return phaseshift.Sprite? sprite nil if a file found in a folder is not art, or the file is another's mask
function art.read(entry, options)
  local reader = formats.readers[entry.extension]
  local image, notes
  if reader then
    image, notes = require(reader).read(entry.bytes or files.read(entry.file), entry, options)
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
  if notes or entry.named or entry.has_mask or has_shaping(options) then
    return require("phaseshift.art.frames").make(image, notes or {}, entry, options)
  end
  return sprite.new(image, entry.file)
end

return art
