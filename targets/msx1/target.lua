-- stylua: ignore
local COLOURS = {
  -- The TMS9918's own levels, as they are most often given
  { 0x000000, 0x000000, 0x21C842, 0x5EDC78, 0x5455ED, 0x7D76FC, 0xD4524D, 0x42EBF5,
    0xFC5554, 0xFF7978, 0xD4C154, 0xE6CE80, 0x21B03B, 0xC95BBA, 0xCCCCCC, 0xFFFFFF },
  -- As paint programs list them
  { 0x000000, 0x000000, 0x3EB849, 0x74D07D, 0x5955E0, 0x8076F1, 0xB95E51, 0x65DBEF,
    0xDB6559, 0xFF897D, 0xCCC35E, 0xDED087, 0x3AA241, 0xB766B5, 0xCCCCCC, 0xFFFFFF },
  -- As an MSX2 shows them
  { 0x000000, 0x000000, 0x24DB24, 0x6DFF6D, 0x2424FF, 0x496DFF, 0xB62424, 0x49DBFF,
    0xFF2424, 0xFF6D6D, 0xDBDB24, 0xDBDB92, 0x249224, 0xDB49B6, 0xB6B6B6, 0xFFFFFF },
}

---@type phaseshift.Target
return {
  name = "msx1",
  title = "MSX1",
  cpu = "z80",
  screen = { width = 256, height = 192 },
  timing = { unit = "T", frame = 228 * 262, fetch_wait = 1 },
  memory = 32768,
  colours = {
    pens = 16,
    fixed = COLOURS[1],
    alternatives = { COLOURS[2], COLOURS[3] },
    least_number = 1,
    tolerance = 64,
    encode = false,
  },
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
  modes = {
    {
      mode = "tiles",
      kind = "tiles",
      phases = 1,
      most_phases = 8,
      unit_pixels = 8,
      tiles = { count = 256, bits = 4, encoding = "row_colours", backdrop = 0x000000 },
      draws = { table = "common/vdp/tilemap" },
      gallery_fallback = { code = "row-colours", mode = "sprites" },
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
