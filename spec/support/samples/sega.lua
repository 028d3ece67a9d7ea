-- A Sega cartridge with pen 1 at the first pixel of one map cell and the last pixel of another.
local parts = require("spec.support.emulator.parts")
local program = require("spec.support.samples.vdp")

return function(palette, first_cell, last_cell)
  local rom = program({ data = 0xBE, control = 0xBF, keys = 0xDC }, 0, "", function(vdp)
    for number, value in ipairs { 4, 0xC0, 0xFF, 0xFF, 0xFF, 0xFF, 0xFB, 0, 0, 0 } do
      vdp.register(number - 1, value)
    end
    vdp.fill(0, 0, 0x4000)
    local cells = { [0x3800 + first_cell * 2] = 1, [0x3800 + last_cell * 2] = 2 }
    for _, bytes in ipairs { cells, { [32] = 0x80, [92] = 1, [0x3F00] = 208 } } do
      for address, value in pairs(bytes) do
        vdp.fill(address, value)
      end
    end
    for index, value in ipairs(palette) do
      vdp.fill(0xC000 + index - 1, value)
    end
  end)
  local sum = 0
  for index = 1, #rom do
    sum = sum + rom:byte(index)
  end
  return parts.patch(rom, 0x7FF0, ("<c10I2xxxB"):pack("TMR SEGA", sum & 0xFFFF, 0x4C))
end
