-- JSON files: a list of rows, an Aseprite export, or something that is not art.
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")
local rows = require("phaseshift.art.rows")

local json = {}

local DEEPEST = 64
---Enough for an export of the most frames.
local MOST_VALUES = 2 * 1024 * 1024
local MOST_FRAMES = 65536
local parser = require("cjson").new()

---@param bytes string
---@return boolean
local function begins_with_row(bytes)
  return bytes:sub(1, 4096):find('^[%s\128-\255]*%[%s*"[.01][.01"]') ~= nil
end

---Raises if the text is past a limit, which a parser would find only after taking many times its size.
---@param bytes string
---@param options table
local function check_size(bytes, options)
  local size = core.measure_json(bytes)
  if begins_with_row(bytes) then
    rows.check_size(size.longest_string, size.outer_items, options)
  elseif size.inner_items > MOST_FRAMES and bytes:find('"frame"', 1, true) then
    diagnostic.check(core.check_frame_limits(1, 1, size.inner_items))
  end
  local limit = size.depth > DEEPEST and ("nesting %d deep"):format(DEEPEST)
    or size.values > MOST_VALUES and diagnostic.count(MOST_VALUES, "value")
  if limit then
    diagnostic.raise { code = "json-limit", message = "the JSON is past the limit of " .. limit }
  end
end

---@param bytes string
---@param options? table those that may cut a list of rows into frames
---@return any document
function json.decode(bytes, options)
  check_size(bytes, options or {})
  local ok, document = pcall(parser.decode, rows.text(bytes))
  if ok then
    return document
  elseif document == "not enough memory" then
    error(document, 0)
  end
  return diagnostic.raise {
    code = "json",
    message = bytes:find("%S") and "this is not valid JSON" or "the file is empty",
    notes = { document },
    help = "look for a missing quote or bracket, a comment, or a comma before a closing bracket",
  }
end

---Whether text that cannot be parsed was meant as art. Other programs' settings often hold comments.
---@param bytes string
---@return boolean
local function resembles_art(bytes)
  local opening = bytes:sub(1, 4096):gsub("[%z%s\128-\255]", "")
  return #opening < 10
    or (
        opening:find('"frames":', 1, true)
        or opening:find("%[[\"']?[.01]")
        or opening:find("[\"'][.01]+[\"'],")
      )
      ~= nil
end

---Whether this is an object with no frames, such as a level's map, which may be of any size.
---@param bytes string
---@return boolean
local function is_other_object(bytes)
  return bytes:sub(1, 4096):find('^[%s\128-\255]*{%s*"[^"]*"%s*:') ~= nil
    and not bytes:find('"frames"', 1, true)
end

---@param document any
---@return phaseshift.core.Image? image nil unless some item is a row of pixels
local function image_of(document)
  local has_pixels, stray = false, nil
  for index, line in ipairs(type(document) == "table" and document or {}) do
    stray = stray or type(line) ~= "string" and index
    has_pixels = has_pixels or type(line) == "string" and line:find("^%s*[.01]+%s*$") ~= nil
  end
  if has_pixels and stray then
    diagnostic.raise {
      code = "json",
      message = ("row %d is not a string"):format(stray - 1),
      help = "put each row in double quotes",
      y = stray - 1,
    }
  end
  return has_pixels and rows.image(document) or nil
end

---@param bytes string
---@param entry phaseshift.Entry
---@param options table
---@return phaseshift.core.Image?
---@return phaseshift.ArtNotes?
function json.read(bytes, entry, options)
  if not entry.named and is_other_object(bytes) then
    return nil
  end
  local document, fault = diagnostic.catch(json.decode, bytes, options)
  if fault and (entry.named or fault.code == "json-limit" or resembles_art(bytes)) then
    diagnostic.raise(fault)
  elseif type(document) == "table" and document.frames then
    local export = require("phaseshift.art.export")
    if export.is(document) then
      return export.read(document, bytes, entry.file)
    end
  end
  return image_of(document), { may_be_solid = true }
end

return json
