-- Red corner pixels on blue in SCREEN 5.
local rom = require("spec.support.samples.msx")(function(vdp)
  for number, value in pairs { [0] = 6, [1] = 0x40, [2] = 0x1F, [8] = 0x2A, [9] = 0x80, [14] = 0, [16] = 0 } do
    vdp.register(number, value)
  end
  for _, value in ipairs { 0x04, 0, 0x61, 2 } do
    vdp.out(0x9A, value)
  end
  vdp.fill(0, 0x10)
  vdp.out(0x98, 0, 128 * 212 - 2)
  vdp.out(0x98, 1)
end)

return { files = { rom = rom }, input = 0xC100, paper = 0x000092, ink = 0xDB4924 }
