-- Red corner pixels on blue in MODE 4; the keys are copied to &70, and a byte of sideways RAM to &71.
local assemble = require("spec.support.assemble")
local parts = require("spec.support.emulator.parts")

local code = assemble.acme(
  [[
        ldx #13
-       stx $fe00
        lda crtc,x
        sta $fe01
        dex
        bpl -
        lda #$88
        sta $fe20
        lda #3
        clc
-       sta $fe21
        eor #$85
        sta $fe21
        eor #$85
        adc #16
        bpl -
        lda #0
        tay
        ldx #$58
        sta $72
--      stx $73
-       sta ($72),y
        iny
        bne -
        inx
        bpl --
        lda #$80
        sta $5800
        lda #1
        sta $7fff
        ldx #4
        stx $fe30
        stx $8123
        inx
        stx $fe30
        stx $8123
        dex
        stx $fe30
        lda $8123
        sta $71
        lda #$0f
        sta $fe42
        lda #3
        sta $fe40
        lda #$7f
        sta $fe43
--      ldx #4
-       lda keys,x
        sta $fe4f
        lda $fe4f
        asl
        rol $72
        dex
        bpl -
        lda $72
        and #31
        sta $70
        jmp --
keys    !byte $61,$42,$48,$68,$62
crtc    !byte 63,40,49,$24,38,0,32,34,0,7,$20,8,$0b,0
]],
  { origin = 0x1900 }
).bytes

local boot = "*RUN SAMPLE\r"
local entries = ("<I2I2I2BB"):rep(2):pack(0x1900, 0x1900, #code, 0, 3, 0, 0, #boot, 0, 2)
local catalogue = parts.rom(256, "DISC    SAMPLE $!BOOT  $")
  .. parts.rom(256, "\0\0\0\0\0\16\x33\x20" .. entries)

return {
  files = { ssd = catalogue .. parts.rom(256, boot) .. code },
  input = 0x70,
  paper = 0x0000FF,
  ink = 0xFF0000,
}
