local binary = require("phaseshift.binary")

---A byte a pen: 00BBGGRR.
local encode = binary.each(function(pen)
  return string.char(pen.red + 4 * pen.green + 16 * pen.blue)
end)

---@type phaseshift.Target
return {
  name = "sms",
  title = "Sega Master System",
  cpu = "z80",
  screen = { width = 256, height = 192 },
  timing = { unit = "T", frame = 228 * 262 },
  memory = 48 * 1024,
  colours = { pens = 16, bits = 2, encode = encode },
  vdp = {
    data = 0xBE,
    control = 0xBF,
    ram = 0xC100,
    registers = { 0x06, 0xA0, 0xFF, 0xFF, 0xFF, 0xFF, 0xFB, 0, 0, 0, 0xFF },
    origin = { x = 0, y = 0 },
    patterns = 0,
    maps = { 0x3800, 0x3000 },
    sprite_table = 0x3F00,
    palette_size = 16,
    masked_left = 8,
  },
  options = { "logical" },
  gallery = "sms/gallery",
  modes = {
    {
      mode = "sprites",
      kind = "sprites",
      colours = { clear_pen = 0 },
      tiles = {
        count = 256,
        bits = 4,
        encoding = "interleaved",
        sizes = { { 8, 8 }, { 8, 16 } },
        sprites = 64,
        per_line = 8,
      },
      draws = { table = "common/vdp/unrolled", fast = "common/vdp/unrolled", compact = "common/vdp/compact" },
    },
    {
      mode = "tiles",
      kind = "tiles",
      phases = 1,
      most_phases = 8,
      unit_pixels = 8,
      tiles = {
        count = 384,
        bits = 4,
        encoding = "interleaved",
        attributes = { high_tile = 1, flip_x = 2, flip_y = 4 },
      },
      draws = { table = "common/vdp/tilemap" },
    },
  },
}
