-- Answers an unknown name with the nearest known one.
local diagnostic = require("phaseshift.diagnostic")

local suggest = {}

---@param from string
---@param to string
---@return integer edits
local function distance(from, to)
  local above = {}
  for column = 0, #to do
    above[column] = column
  end
  for row = 1, #from do
    local current = { [0] = row }
    for column = 1, #to do
      local change = from:byte(row) == to:byte(column) and 0 or 1
      current[column] = math.min(above[column] + 1, current[column - 1] + 1, above[column - 1] + change)
    end
    above = current
  end
  return above[#to]
end

---@param name string
---@param known string[] the first wins a tie
---@return string?
function suggest.nearest(name, known)
  name = name:sub(1, 64):lower()
  local nearest, least = nil, math.huge
  for _, candidate in ipairs(known) do
    local edits = distance(name, candidate:lower())
    if #name > 2 and (candidate:find(name, 1, true) or #candidate > 2 and name:find(candidate, 1, true)) then
      edits = math.min(edits, 1.5)
    end
    if edits < least then
      nearest, least = candidate, edits
    end
  end
  return nearest
end

---Raises a usage error for a name that is not among `known`.
---@param what string such as "target"
---@param name string
---@param known string[]
---@param meant? string the one to offer, if not the nearest in spelling
---@return any never
function suggest.unknown(what, name, known, meant)
  local help = ("did you mean '%s'?"):format(meant or suggest.nearest(name, known))
  if #known > 1 and #known <= 16 then
    help = ("%s The choices are %s"):format(help, table.concat(known, ", "))
  end
  return diagnostic.usage(("unknown %s '%s'"):format(what, name), known[1] and help)
end

return suggest
