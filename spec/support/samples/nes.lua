-- Red corner pixels on blue; the pad is copied to $11.
local assemble = require("spec.support.assemble")
local emulator = require("spec.support.emulator")
local parts = require("spec.support.emulator.parts")

local code = assemble.acme(
  [[
!macro put .port, .value { lda #.value : sta .port }
!macro seek .address { +put $2006, >.address : +put $2006, <.address }
reset   ldx #3
-       bit $2002
        bpl -
        dex
        bne -
        +seek $2000
-       !for quarter, 1, 4 { sta $2007 }
        inx
        bne -
        +seek $2000 : +put $2007, 1
        +seek $23bf : +put $2007, 2
        +seek $3f00 : +put $2007, $02 : +put $2007, $16
        +seek 0 : sta $2000 : sta $2005 : sta $2005
        +put $2001, $0a
--      +put $4016, 1 : +put $4016, 0
        ldx #8
-       lda $4016
        lsr
        rol $10
        dex
        bne -
        lda $10
        sta $11
        jmp --
        * = $fffa
        !word reset, reset, reset
]],
  { origin = 0xC000 }
).bytes

local tiles = parts.patch(parts.patch(parts.rom(8192), 16, "\x80"), 39, "\1")
local palette = emulator.palette("nes")

return {
  files = { nes = parts.rom(16, "NES\26\1\1") .. code .. tiles },
  input = 0x11,
  paper = palette[0x02],
  ink = palette[0x16],
}
