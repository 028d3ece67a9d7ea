-- Red corner pixels on blue.
local rom = require("spec.support.samples.sega")({ 0x20, 0x07 }, 0, 767)

return { files = { sms = rom }, input = 0xC100, paper = 0x0000AA, ink = 0xFF5500 }
