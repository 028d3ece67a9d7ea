-- Z80 programs that send a list to a TMS9918 or one of its heirs, then copy the keys to C100h for ever.
local assemble = require("spec.support.assemble")
local parts = require("spec.support.emulator.parts")

local PROGRAM = [[
start:  di
        ld hl,list
next:   ld c,(hl)
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld a,d
        or e
        jr z,keys
send:   ld a,(hl)
        out (c),a
        dec de
        ld a,d
        or e
        jr nz,send
        inc hl
        jr next
keys:   in a,(%d)
        ld (0C100h),a
        jr keys
list:
]]

---`describe(vdp)` makes the list with `register`, `fill` and `out`. The result is 32K.
return function(ports, origin, header, describe)
  local list, vdp = {}, {}
  function vdp.out(port, value, count)
    list[#list + 1] = ("<BI2B"):pack(port, count or 1, value)
  end
  function vdp.register(number, value)
    vdp.out(ports.control, value)
    vdp.out(ports.control, 0x80 | number)
  end
  function vdp.fill(address, value, count)
    vdp.out(ports.control, address & 255)
    vdp.out(ports.control, address >> 8 | 0x40)
    vdp.out(ports.data, value, count)
  end
  describe(vdp)
  local code = assemble.pasmo(header .. PROGRAM:format(ports.keys), { origin = origin }).bytes
  return parts.rom(32768, code .. table.concat(list))
end
