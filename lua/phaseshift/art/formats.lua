-- Which files are art, and what reads each.
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")
local path = require("phaseshift.path")

local formats = {}

---Each returns an image and whether it may be solid, or nothing if the file is not art after all.
---@type table<string, fun(bytes: string): phaseshift.core.Image?, boolean?>
formats.readers = {
  png = function(bytes)
    return diagnostic.check(core.read_png(bytes))
  end,
  rows = function(bytes)
    return require("phaseshift.art.rows").from_text(bytes), true
  end,
  json = function(bytes)
    return require("phaseshift.art.rows").from_json(bytes), true
  end,
}

---@param file string
---@return boolean
function formats.is_art(file)
  local _, extension = path.stem(file)
  return formats.readers[extension] ~= nil
end

---Leaves out the files of a folder that another file there stands for.
---@param _ string the folder
---@param names string[]
---@return string[]
function formats.choose(_, names)
  return names
end

return formats
