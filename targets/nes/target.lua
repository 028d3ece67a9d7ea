local binary = require("phaseshift.binary")

local BLACK = 0x0F

---Black is always $0f: the first black, $0d, is so dark that a television may take it for a sync pulse.
local encode = binary.each(function(pen)
  return string.char(pen.rgb == 0 and BLACK or pen.number --[[@as integer]])
end)

---@type phaseshift.Target
return {
  name = "nes",
  title = "Nintendo Entertainment System",
  cpu = "mos6502",
  kind = "sprites",
  screen = { width = 256, height = 240 },
  memory = 32768,
  timing = { unit = "cycles", frame = 29780 },
  colours = require("phaseshift.resources").module("nes/colours"),
  tiles = {
    count = 256,
    bits = 2,
    encoding = "planar",
    sizes = { { 8, 8 }, { 8, 16 } },
    sprites = 64,
    per_line = 8,
    attributes = { palette = 1, flip_x = 0x40, flip_y = 0x80 },
    palettes = { count = 4, encode = encode },
    backdrop = 0x000000,
  },
  draws = { table = "nes/unrolled", fast = "nes/unrolled", compact = "nes/compact" },
  gallery = "nes/gallery",
}
