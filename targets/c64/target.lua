---@type phaseshift.Target
return {
  name = "c64",
  title = "Commodore 64",
  cpu = "mos6502",
  kind = "sprites",
  screen = { width = 320, height = 200 },
  memory = 65536,
  timing = { unit = "cycles", frame = 19656 },
  colours = require("phaseshift.resources").module("c64/colours"),
  -- Block 128 of the first video bank is at $2000, clear of the system's memory and of the character ROM.
  tiles = { count = 256, first = 128, encoding = "packed", pattern_size = 64, sprites = 8, per_line = 8 },
  draws = { table = "c64/unrolled", fast = "c64/unrolled", compact = "c64/compact" },
  gallery = "c64/gallery",
  modes = {
    { mode = "hires", tiles = { bits = 1, sizes = { { 24, 21 } }, layers = { own = 1 } } },
    {
      mode = "multicolour",
      tiles = { bits = 2, sizes = { { 12, 21 } }, pixel_width = 2, layers = { own = 2, shared = { 1, 3 } } },
    },
  },
}
