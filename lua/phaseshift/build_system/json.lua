-- JSON with its keys in order, so that equal values give equal text.
local cjson = require("cjson")
local tables = require("phaseshift.tables")

local json = {}

---@param value any
---@param indent? string
---@return string text an empty table is a list
function json.encode(value, indent)
  if type(value) ~= "table" then
    return (cjson.encode(value):gsub("\\/", "/"))
  end
  indent = indent or "\n"
  local inner, items, flat = indent .. "  ", {}, true
  local is_list = value[1] ~= nil or next(value) == nil
  for index, item in ipairs(is_list and value or tables.keys(value)) do
    local member = is_list and item or value[item]
    flat = flat and type(member) ~= "table"
    items[index] = (is_list and "" or json.encode(item) .. ": ") .. json.encode(member, inner)
  end
  local body = flat and table.concat(items, ", ") or inner .. table.concat(items, "," .. inner) .. indent
  return is_list and "[" .. body .. "]" or "{" .. body .. "}"
end

return json
