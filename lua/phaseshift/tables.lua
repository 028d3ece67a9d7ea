-- Copying, comparing and listing plain tables.
local core = require("phaseshift.core")

local tables = {}

---Copies `changes` into `base`, deeply. A record is merged field by field; a list is replaced whole.
---@param base table
---@param changes table
---@return table base
function tables.merge(base, changes)
  for key, value in pairs(changes) do
    if type(value) == "table" then
      local into = type(base[key]) == "table" and value[1] == nil and base[key][1] == nil and base[key]
      value = tables.merge(into or {}, value)
    end
    base[key] = value
  end
  return base
end

---A new table with the fields of each in turn, not copied deeply.
---@param ... table
---@return table
function tables.joined(...)
  local all = {}
  for _, source in ipairs { ... } do
    for key, value in pairs(source) do
      all[key] = value
    end
  end
  return all
end

---@param a any
---@param b any
---@return boolean
function tables.equal(a, b)
  if type(a) ~= "table" or type(b) ~= "table" then
    return (a or false) == (b or false)
  end
  for _, side in ipairs { a, b } do
    for key in pairs(side) do
      if not tables.equal(a[key], b[key]) then
        return false
      end
    end
  end
  return true
end

---@param record table<string, any>
---@return string[] keys in byte order
function tables.keys(record)
  local keys = {}
  for key in pairs(record) do
    keys[#keys + 1] = key
  end
  return core.sorted(keys)
end

---@param list any[]
---@param wanted any
---@return integer? position
function tables.find(list, wanted)
  for position, item in ipairs(list) do
    if item == wanted then
      return position
    end
  end
  return nil
end

---@param words string with spaces between them
---@return table<string, boolean>
function tables.set_of(words)
  local set = {}
  for word in words:gmatch("%S+") do
    set[word] = true
  end
  return set
end

return tables
