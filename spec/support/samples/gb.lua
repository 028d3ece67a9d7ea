-- Dark corner pixels on light grey, or red on blue in colour; the pad is copied to C100h.
local assemble = require("spec.support.assemble")
local parts = require("spec.support.emulator.parts")

local code = assemble.sdasgb(
  [[
        xor a
        ldh (0x40),a
        ld hl,#0x9FFF
clear:  ld (hl-),a
        bit 7,h
        jr nz,clear
        ld a,#0x80
        ld (0x8010),a
        ldh (0x68),a
        rlca
        ld (0x802E),a
        ld (0x9800),a
        inc a
        ld (0x9A33),a
        ld hl,#0xFF69
        ld (hl),#0
        ld (hl),#0x40
        ld (hl),#0x1F
        ld (hl),#0
        ld a,#9
        ldh (0x47),a
        ld a,#0x91
        ldh (0x40),a
keys:   xor a
        ldh (0),a
        ldh a,(0)
        ld (0xC100),a
        jr keys
]],
  { origin = 0x150 }
).bytes

local rom = parts.patch(parts.rom(32768), 0x100, "\xC3\x50\1")
rom = parts.patch(parts.patch(rom, 0x143, "\x80"), 0x14D, "\x67\0\0" .. code)

return { files = { gb = rom }, input = 0xC100, paper = 0xAAAAAA, ink = 0x555555 }
