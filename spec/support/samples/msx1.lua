-- Red corner pixels on blue in SCREEN 1.
local rom = require("spec.support.samples.msx")(function(vdp)
  for number, value in ipairs { 0, 0xC0, 6, 0x80, 0, 0x36, 7, 4 } do
    vdp.register(number - 1, value)
  end
  vdp.fill(0, 0, 0x2000)
  vdp.fill(0x2000, 0x84)
  for address, value in pairs { [8] = 0x80, [23] = 1, [0x1800] = 1, [0x1AFF] = 2, [0x1B00] = 208 } do
    vdp.fill(address, value)
  end
end)

return { files = { rom = rom }, input = 0xC100, paper = 0x5455ED, ink = 0xFC5554 }
