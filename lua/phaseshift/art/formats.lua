-- Which files are art, and what reads each.
local path = require("phaseshift.path")

local formats = {}

---What a file holds besides pixels.
---@class phaseshift.ArtNotes
---@field durations integer[]?
---@field tags phaseshift.Tag[]?
---@field pivots { slice: string?, frame: integer, x: integer?, y: integer? }[]? the first of each slice names it
---@field layers string[]?
---@field may_be_solid boolean?
---@field sheet string? the picture that an export describes
---@field pieces table[]? where an export's frames are on its sheet
---@field width integer? of an export's frames
---@field height integer?

---Gives nothing if the file is not art after all.
---@class phaseshift.Reader
---@field read fun(bytes: string, entry: phaseshift.Entry, options: table): phaseshift.core.Image?, phaseshift.ArtNotes?

---The module of phaseshift.art that reads each extension.
---@type table<string, string>
formats.readers = { rows = "phaseshift.art.rows", json = "phaseshift.art.json" }
for extension in ("png apng gif bmp iff ilbm lbm ase aseprite"):gmatch("%S+") do
  formats.readers[extension] = "phaseshift.art.picture"
end

---What may follow the name of a picture, in the name of its mask.
formats.mask_endings = { "_mask.png", "_mask.PNG", "_Mask.png", "_Mask.PNG", "_MASK.png", "_MASK.PNG" }

---@param file string
---@return boolean
function formats.is_art(file)
  local _, extension = path.stem(file)
  return formats.readers[extension] ~= nil
end

local STANDS_FOR_OTHERS = { json = true, ase = true, aseprite = true }
local UNDERSCORE = 95 -- as in "_mask"

---Leaves out the files that another stands for, and notes the masks, so that no file need look for one.
---@param entries phaseshift.Entry[]
---@return phaseshift.Entry[]
function formats.choose(entries)
  local related = false
  for _, entry in ipairs(entries) do
    related = related or STANDS_FOR_OTHERS[entry.extension] or entry.name:byte(-5) == UNDERSCORE
  end
  return related and require("phaseshift.art.precedence").settle(entries) or entries
end

return formats
