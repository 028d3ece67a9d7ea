-- Bits, and the few bytes of headers and palettes. A sprite's own never pass through Lua.
local binary = {}

---@param number number
---@return integer power rounded up
function binary.log2(number)
  return number > 1 and 1 + binary.log2(number / 2) or 0
end

---@param value integer
---@return string bytes two, with the low one first
function binary.word(value)
  return string.char(value % 256, math.floor(value / 256))
end

---@param bytes string
---@param size integer
---@param filler? string one byte; zero unless given
---@return string bytes of at least that size
function binary.padded(bytes, size, filler)
  return bytes .. (filler or "\0"):rep(size - #bytes)
end

---@param bytes string
---@param unit integer
---@param filler? string
---@return string bytes padded to a multiple of the unit
function binary.rounded_up(bytes, unit, filler)
  return binary.padded(bytes, #bytes + -#bytes % unit, filler)
end

---Makes an encoder of lists, such as a machine's `colours.encode`, from one of items.
---@generic T
---@param encode fun(item: T): string
---@return fun(list: T[]): string
function binary.each(encode)
  return function(list)
    local parts = {}
    for index, item in ipairs(list) do
      parts[index] = encode(item)
    end
    return table.concat(parts)
  end
end

return binary
