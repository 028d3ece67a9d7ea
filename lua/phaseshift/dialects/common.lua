-- What the tables of several assemblers share.
local common = {}

---@param base table
---@param changes table a false field removes the base's
---@return phaseshift.Dialect
function common.derive(base, changes)
  local dialect = {}
  for _, source in ipairs { base, changes } do
    for field, value in pairs(source) do
      dialect[field] = value or nil
    end
  end
  return dialect
end

---A spelling from text in which {1} and {2} stand for the arguments, any number of times.
---@param text string
---@return fun(...): string
function common.filled(text)
  return function(first, second)
    return (text:gsub("{([12])}", { ["1"] = first, ["2"] = second }))
  end
end

---The spellings that most assemblers have.
common.plain = { comment = "; %s", label = "%s:", equate = "%s = %s", hex = "$%s" }

return common
