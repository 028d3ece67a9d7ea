-- The few bytes of a gallery's background pattern, on a screen that packs its pixels into bytes.
local pattern = {}

---@param pixel_bits integer[][]
---@param column integer
---@param pen_at fun(x: integer): integer
---@return string byte
function pattern.byte(pixel_bits, column, pen_at)
  local byte = 0
  for pixel, bits in ipairs(pixel_bits) do
    local pen = pen_at(column * #pixel_bits + pixel - 1)
    for place, bit in ipairs(bits) do
      byte = byte + math.floor(pen / 2 ^ (place - 1)) % 2 * 2 ^ bit
    end
  end
  return string.char(math.floor(byte))
end

return pattern
