-- The Game Boy's sample, in colour.
local gb = require("spec.support.samples.gb")

return { files = { gbc = gb.files.gb }, input = gb.input, paper = 0x000084, ink = 0xFF0000 }
