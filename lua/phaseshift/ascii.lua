-- Letter case that ignores the locale: in a Turkish one, Lua's own does not pair `I` with `i`.
local ascii = {}

local LOWER, UPPER = {}, {}
for code = ("A"):byte(), ("Z"):byte() do
  local capital, small = string.char(code), string.char(code + 32)
  LOWER[capital], UPPER[small] = small, capital
end

---@param text string
---@return string
function ascii.lower(text)
  return (text:gsub("[A-Z]", LOWER))
end

---@param text string
---@return string
function ascii.upper(text)
  return (text:gsub("[a-z]", UPPER))
end

return ascii
