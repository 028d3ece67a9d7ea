local colours = require("phaseshift.resources").module("common/artists_palettes")({
  -- The TMS9918's own levels, those that paint programs list, and an MSX2's default palette
  "000000 000000 21c842 5edc78 5455ed 7d76fc d4524d 42ebf5 fc5554 ff7978 d4c154 e6ce80 21b03b c95bba cccccc ffffff",
  "000000 000000 3eb849 74d07d 5955e0 8076f1 b95e51 65dbef db6559 ff897d ccc35e ded087 3aa241 b766b5 cccccc ffffff",
  "000000 000000 24db24 6dff6d 2424ff 496dff b62424 49dbff ff2424 ff6d6d dbdb24 dbdb92 249224 db49b6 b6b6b6 ffffff",
}, { green = 2, blue = 4, cyan = 7, red = 8, yellow = 10, magenta = 13 })
colours.least_number, colours.tolerance = 1, 64

---@type phaseshift.Target
return {
  name = "msx1",
  title = "MSX1",
  cpu = "z80",
  screen = { width = 256, height = 192 },
  timing = { unit = "T", frame = 228 * 262, fetch_wait = 1 },
  memory = 32768,
  colours = colours,
  vdp = {
    data = 0x98,
    control = 0x99,
    ram = 0xC000,
    registers = { 0x02, 0xA0, 0x06, 0xFF, 0x03, 0x36, 0x07, 0x01 },
    origin = { x = 0, y = 0 },
    patterns = 0,
    maps = { 0x1800, 0x1C00 },
    sprite_table = 0x1B00,
    early_clock = 32,
  },
  options = { "logical" },
  gallery = "msx1/gallery",
  starter = { mode = "sprites" },
  modes = {
    {
      mode = "tiles",
      kind = "tiles",
      phases = 1,
      most_phases = 8,
      unit_pixels = 8,
      tiles = { count = 256, bits = 4, encoding = "row_colours", backdrop = 0x000000 },
      draws = { table = "common/vdp/tilemap" },
    },
    {
      mode = "sprites",
      kind = "sprites",
      tiles = {
        count = 256,
        bits = 1,
        encoding = "planar",
        sizes = { { 16, 16 }, { 8, 8 } },
        sprites = 32,
        per_line = 4,
        layers = { own = 1 },
      },
      vdp = { patterns = 0x3800 },
      draws = { table = "common/vdp/unrolled", fast = "common/vdp/unrolled", compact = "common/vdp/compact" },
    },
  },
}
