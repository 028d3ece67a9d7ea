-- The runtime's zero page, by default in the 32 bytes that the MOS and BASIC leave to the user.
local zero_page = require("phaseshift.resources").module("common/mos6502/zero_page")

return zero_page.new(0x70, zero_page.BITMAP, {
  { "ps_source", 2, "the data of the top left byte to draw" },
  { "ps_stride", 1, "bytes from one row of data to the next" },
  -- A save buffer begins with a copy of these five bytes.
  { "ps_target", 2, "the screen address of the top left byte" },
  { "ps_columns", 1, "columns to draw, less 1" },
  { "ps_bands", 1, "rows of cells to draw, less 1" },
  { "ps_end", 1, "the bottom line's place in its cell, plus $f8" },
  { "ps_count", 1, "a counter" },
  { "ps_pairs", 1, "negative if the data has masks" },
})
