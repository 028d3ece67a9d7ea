-- From an art file to a sprite.
local diagnostic = require("phaseshift.diagnostic")
local files = require("phaseshift.files")
local formats = require("phaseshift.art.formats")
local key = require("phaseshift.art.key")
local sheet = require("phaseshift.art.sheet")
local sprite = require("phaseshift.sprite")

local art = {}

---@param entry { file: string, extension: string?, named: boolean? }
---@param options table
---@return phaseshift.Sprite? sprite nil if a file found in a folder is not art
function art.read(entry, options)
  local read = formats.readers[entry.extension]
  local image, may_be_solid
  if read then
    image, may_be_solid = read(files.read(entry.file))
  end
  if not image then
    if entry.named then
      diagnostic.raise {
        code = "not-art",
        message = "this is not art that can be read",
        help = "use PNG, or rows of . 0 and 1 as a .rows file or a JSON list",
      }
    end
    return nil
  end
  if options.transparent then
    key.apply(image, options.transparent)
  end
  local result = sprite.new(sheet.cut(image, options), entry.file)
  result.may_be_solid = may_be_solid
  return result
end

return art
