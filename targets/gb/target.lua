---The value of BGP, OBP0 or OBP1.
---@param colours phaseshift.Pen[]
---@return string
local function shades(colours)
  return string.char(
    colours[1].number + 4 * colours[2].number + 16 * colours[3].number + 64 * colours[4].number
  )
end

---@type phaseshift.Target
return {
  name = "gb",
  title = "Game Boy",
  cpu = "sm83",
  screen = { width = 160, height = 144 },
  timing = { unit = "M-cycles", frame = 17556 },
  memory = 32768,
  colours = { pens = 4, shades = 4, encode = false },
  tiles = { count = 256, bits = 2, encoding = "interleaved" },
  options = { "logical" },
  gallery = "gb/gallery",
  modes = {
    {
      mode = "sprites",
      kind = "sprites",
      draws = { table = "gb/unrolled", fast = "gb/unrolled", compact = "gb/compact" },
      tiles = {
        sizes = { { 8, 8 }, { 8, 16 } },
        sprites = 40,
        per_line = 10,
        attributes = { palette = 0x10, flip_x = 0x20, flip_y = 0x40 },
        palettes = { count = 2, encode = shades },
      },
    },
    {
      mode = "tiles",
      kind = "tiles",
      phases = 1,
      most_phases = 8,
      unit_pixels = 8,
      draws = { table = "gb/tilemap" },
      colours = { encode = shades },
    },
  },
}
