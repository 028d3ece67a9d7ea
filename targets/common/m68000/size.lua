-- Works out how many bytes a 68000 template assembles to, without an assembler. The template must spell out every
-- size: `.s` or `.w` on branches, `.l` or `.w` on absolute addresses, and one value to a directive.
local template = require("phaseshift.template")

local size = {}

local DATA = { [".word"] = 2, [".long"] = 4 }

---@param mnemonic string
---@return boolean
local function holds_its_immediate(mnemonic)
  return mnemonic:find("^%a+q%f[%A]") ~= nil
    or mnemonic:find("^[al]s[lr]") ~= nil
    or mnemonic:find("^ro") ~= nil
end

---@param operand string
---@param mnemonic string
---@return integer bytes of extension words
local function extension(operand, mnemonic)
  if operand:find("^#") then
    return holds_its_immediate(mnemonic) and 0 or mnemonic:find("%.l$") and 4 or 2
  elseif operand:find("%.l$") then
    return 4
  end
  return (operand:find("%.w$") or operand:find("[%w_]%(")) and 2 or 0
end

---@param line string
---@return integer
function size.of_line(line)
  local mnemonic, operands = line:gsub(";.*", ""):gsub("^%s*[%w_@]+:", ""):match("^%s*(%S+)%s*(%S*)")
  if not mnemonic or operands == "=" then
    return 0
  elseif DATA[mnemonic] then
    return DATA[mnemonic]
  elseif mnemonic:find("^b%a%a%.w$") or mnemonic:find("^db") then
    return 4
  end
  local bytes = mnemonic:find("^movem") and 4 or 2
  for operand in operands:gmatch("[^,]+") do
    bytes = bytes + extension(operand, mnemonic)
  end
  return bytes
end

---@param name string a template of targets/, which is given the further arguments
---@return integer bytes
function size.of_template(name, ...)
  local total, counter = 0, {}
  function counter.line(_, text)
    total = total + size.of_line(text)
  end
  template.load(name)(counter --[[@as phaseshift.Listing]], ...)
  return total
end

return size
