-- Art typed as rows of characters: a dot is clear, and digits are pens.
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")

local rows = {}

local BLACK_AND_WHITE = { 0x000000, 0xFFFFFF }

---@param lines string[]
---@param colours? integer[] 0xRRGGBB for the characters 0-9, a-z and A-Z
---@return phaseshift.core.Image
function rows.image(lines, colours)
  local width = #(lines[1] or "")
  for index, line in ipairs(lines) do
    if #line ~= width then
      diagnostic.raise {
        code = "ragged-rows",
        message = ("row %d has %d characters, but row 0 has %d"):format(index - 1, #line, width),
        help = "fill each row out with dots",
        y = index - 1,
      }
    end
  end
  local image, fault = core.read_rows(table.concat(lines), width, #lines, colours or BLACK_AND_WHITE)
  if fault and fault.code == "sample" then
    fault.message = ("'%s' is not a pixel"):format(lines[fault.y + 1]:match("^.[\128-\191]*", fault.x + 1))
    fault.help = colours and "use . and a character for each colour"
      or "use . for clear, 0 for off and 1 for ink"
  end
  return diagnostic.check(image, fault)
end

---@param bytes string
---@return string
local function without_mark(bytes)
  return (bytes:gsub("^\239\187\191", ""))
end

---@param bytes string a .rows file
---@return phaseshift.core.Image
function rows.from_text(bytes)
  local lines = {}
  for line in without_mark(bytes):gmatch("[^\r\n]+") do
    lines[#lines + 1] = line:match("%S.*%S") or line:match("%S")
  end
  return rows.image(lines)
end

---@param bytes string
---@return phaseshift.core.Image? image nil if the JSON is of something else
function rows.from_json(bytes)
  local json = require("cjson").new()
  json.decode_max_depth(64)
  local ok, document = pcall(json.decode, without_mark(bytes))
  if not ok then
    diagnostic.raise {
      code = "json",
      message = "this is not valid JSON, nested at most 64 deep",
      notes = { document },
    }
  end
  local has_pixels = false
  for _, line in ipairs(type(document) == "table" and document or {}) do
    if type(line) ~= "string" then
      return nil
    end
    has_pixels = has_pixels or line:find("^[.01]+$") ~= nil
  end
  return has_pixels and rows.image(document) or nil
end

return rows
