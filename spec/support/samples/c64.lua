-- Red corner pixels on blue; the joystick is copied to $FB.
local assemble = require("spec.support.assemble")

local code = assemble.acme(
  [[
        !word last, 10
        !text $9e, "2061", 0
last    !word 0
        sei
        ldx #0
-       lda #$26
        !for page, 4, 7 { sta page * 256,x }
        lda #0
        !for page, $20, $3f { sta page * 256,x }
        inx
        bne -
        lda #$80
        sta $2000
        lda #1
        sta $3f3f
        lda #$3b
        sta $d011
        lda #$18
        sta $d018
        stx $dc02
-       lda $dc00
        sta $fb
        jmp -
]],
  { origin = 0x801 }
).bytes

return { files = { prg = "\1\8" .. code }, input = 0xFB, paper = 0x352879, ink = 0x68372B }
