-- A Master System whose screen is the middle of the VDP's, with finer colours.
local binary = require("phaseshift.binary")
local gg = require("phaseshift.machine").describe("sms")

---Two bytes a pen: GGGGRRRR, then 0000BBBB.
local encode = binary.each(function(pen)
  return string.char(pen.red + 16 * pen.green, pen.blue)
end)

gg.vdp.masked_left = nil

return require("phaseshift.tables").merge(gg, {
  name = "gg",
  title = "Sega Game Gear",
  screen = { width = 160, height = 144 },
  colours = { bits = 4, encode = encode },
  vdp = { origin = { x = 48, y = 24 }, palette_size = 32 },
  gallery = "gg/gallery",
})
