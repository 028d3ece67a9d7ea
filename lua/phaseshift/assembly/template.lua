-- Assembly templates. A line that begins with `#` is Lua, and `${expression}` is replaced by its value. The Lua
-- sees the listing as `out`, and the template's arguments as `...`.
local compat = require("phaseshift.compat")
local resources = require("phaseshift.resources")

local template = {}

---@param value any
---@return string
local function as_text(value)
  if type(value) == "number" then
    return ("%d"):format(value)
  end
  return type(value) == "string" and value or error("a ${} gave " .. tostring(value), 2)
end

---@param line string
---@return string lua
local function translate(line)
  local lua = line:match("^%s*#(.*)$")
  if lua then
    return lua
  end
  local pieces, from = {}, 1
  for start, expression, after in line:gmatch("()%$(%b{})()") do
    pieces[#pieces + 1] = ("%q .. as_text(%s)"):format(line:sub(from, start - 1), expression:sub(2, -2))
    from = after
  end
  pieces[#pieces + 1] = ("%q"):format(line:sub(from))
  return ("out:line(%s)"):format(table.concat(pieces, " .. "))
end

local loaded = {}

---@param name string a path inside targets/
---@return fun(out: phaseshift.Reader, ...)
function template.load(name)
  if not loaded[name] then
    local lines = {}
    for line in resources.read(name):gmatch("([^\r\n]*)\r?\n") do
      lines[#lines + 1] = translate(line)
    end
    local source = "local as_text = ... return function(out, ...) " .. table.concat(lines, "\n") .. "\nend"
    loaded[name] = assert(compat.load(source, "@targets/" .. name))(as_text)
  end
  return loaded[name]
end

return template
