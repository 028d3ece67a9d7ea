-- An MSX cartridge from a list for the VDP, reading the cursor keys' row.
local program = require("spec.support.samples.vdp")

return function(describe)
  return program(
    { data = 0x98, control = 0x99, keys = 0xA9 },
    0x4000,
    ' db "AB"\n dw start\n ds 12\n',
    function(vdp)
      vdp.out(0xAA, 0x58)
      describe(vdp)
    end
  )
end
