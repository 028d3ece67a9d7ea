-- Red corner pixels on blue in mode 1; the joystick is copied to 9000h.
local assemble = require("spec.support.assemble")
local parts = require("spec.support.emulator.parts")

local code = assemble.pasmo(
  [[
put:    macro port,value
        ld bc,port*256+value
        out (c),c
        endm
        put 7Fh,0
        put 7Fh,44h
        put 7Fh,1
        put 7Fh,4Ch
        ld a,80h
        ld (0C000h),a
        ld a,10h
        ld (0FFCFh),a
        put 0F4h,14
        put 0F6h,0C0h
        put 0F6h,0
        put 0F7h,92h
        put 0F6h,49h
keys:   ld b,0F4h
        in a,(c)
        ld (9000h),a
        jr keys
]],
  { origin = 0x4000 }
).bytes

local header, sum = parts.rom(67, ("<c18BxxI2xI2I2"):pack("\0SAMPLE  BIN", 2, 0x4000, #code, 0x4000)), 0
for index = 1, #header do
  sum = sum + header:byte(index)
end
local directory = parts.rom(32, "\0SAMPLE  BIN\0\0\0\4\2") .. ("\xE5"):rep(2016)
local track = parts.rom(20, "Track-Info\r\n") .. "\2\9\x4E\xE5"
for id = 0xC1, 0xC9 do
  track = track .. parts.rom(8, string.char(0, 0, id, 2))
end
local disc = parts.rom(256, parts.rom(48, "MV - CPCEMU") .. "\1\1\0\x13")
  .. parts.rom(256, track)
  .. parts.rom(4608, directory .. parts.rom(128, header .. ("<I2"):pack(sum)) .. code)

return { files = { dsk = disc }, input = 0x9000, paper = 0x000080, ink = 0xFF0000 }
