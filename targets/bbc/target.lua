local ONE_BIT = { { 7 }, { 6 }, { 5 }, { 4 }, { 3 }, { 2 }, { 1 }, { 0 } }
local TWO_BITS = { { 3, 7 }, { 2, 6 }, { 1, 5 }, { 0, 4 } }
local FOUR_BITS = { { 1, 3, 5, 7 }, { 0, 2, 4, 6 } }

---Sixteen bytes for the video ULA's palette register at $fe21: an entry's number, then its colour inverted.
---With two pens bit 3 of the number picks the pen, with four bits 3 and 1, and with sixteen all of it.
---@param palette phaseshift.Pen[]
---@return string
local function encode(palette)
  local bytes = {}
  for entry = 0, 15 do
    local top, middle = math.floor(entry / 8), math.floor(entry / 2) % 2
    local pen = #palette == 2 and top or #palette == 4 and top * 2 + middle or entry
    bytes[entry + 1] = string.char(entry * 16 + 7 - palette[pen + 1].number)
  end
  return table.concat(bytes)
end

---A screen is 32 rows of cells, each one byte wide and eight lines high, and ends where RAM does.
---@param name string
---@param pixel_bits integer[][]
---@param columns integer bytes across
---@param control integer the video ULA's control register
---@return phaseshift.Target
local function mode(name, pixel_bits, columns, control)
  local address = 0x8000 - columns * 256
  return {
    mode = name,
    layout = { pixel_bits = pixel_bits },
    screen = {
      width = columns * #pixel_bits,
      height = 256,
      pixel = ({ [160] = { 2, 1 }, [640] = { 1, 2 } })[columns * #pixel_bits],
      columns = columns,
      address = address,
      control = control,
    },
    memory = address,
  }
end

---@type phaseshift.Target
return {
  name = "bbc",
  title = "BBC Micro",
  cpu = "mos6502",
  colours = {
    fixed = { 0x000000, 0xFF0000, 0x00FF00, 0xFFFF00, 0x0000FF, 0xFF00FF, 0x00FFFF, 0xFFFFFF },
    encode = encode,
  },
  timing = { unit = "cycles", frame = 312 * 128 },
  options = { "behind" },
  draws = {
    table = "bbc/table",
    compact = "bbc/compiled",
    align2 = "bbc/compiled",
    align4 = "bbc/compiled",
    fast = "bbc/compiled",
  },
  gallery = "bbc/gallery",
  modes = {
    mode("4", ONE_BIT, 40, 0x88),
    mode("0", ONE_BIT, 80, 0x9C),
    mode("1", TWO_BITS, 80, 0xD8),
    mode("2", FOUR_BITS, 80, 0xF4),
    mode("5", TWO_BITS, 40, 0xC4),
  },
}
