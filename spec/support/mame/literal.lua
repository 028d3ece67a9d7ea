-- Data as Lua source, for passing between a spec and the scripts inside MAME.
local function literal(value)
  if type(value) ~= "table" then
    return type(value) == "string" and ("%q"):format(value) or tostring(value)
  end
  local fields = {}
  for key, item in pairs(value) do
    local in_list = math.type(key) == "integer" and key == #fields + 1
    fields[#fields + 1] = in_list and literal(item) or ("[%s]=%s"):format(literal(key), literal(item))
  end
  return "{" .. table.concat(fields, ",") .. "}"
end

return literal
