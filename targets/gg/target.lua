-- A Master System whose screen is the middle of the VDP's, with finer colours.
local gg = require("phaseshift.machine").describe("sms")

---Two bytes a pen: GGGGRRRR, then 0000BBBB.
---@param palette phaseshift.Pen[]
---@return string
local function encode(palette)
  local bytes = {}
  for position, pen in ipairs(palette) do
    bytes[position] = string.char(pen.red + 16 * pen.green, pen.blue)
  end
  return table.concat(bytes)
end

gg.vdp.masked_left = nil

return require("phaseshift.tables").merge(gg, {
  name = "gg",
  title = "Sega Game Gear",
  screen = { width = 160, height = 144 },
  colours = { bits = 4, encode = encode },
  vdp = { origin = { x = 48, y = 24 }, palette_size = 32 },
  gallery = "gg/gallery",
})
