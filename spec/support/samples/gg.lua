-- Red corner pixels on blue.
local rom = require("spec.support.samples.sega")({ 0x00, 0x08, 0x2C, 0x01 }, 3 * 32 + 6, 20 * 32 + 25)

return { files = { gg = rom }, input = 0xC100, paper = 0x000088, ink = 0xCC2211 }
