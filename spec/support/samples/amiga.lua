-- Red corner pixels on blue; the joystick is copied to $200, and right and fire tint the pixels.
local assemble = require("spec.support.assemble")
local parts = require("spec.support.emulator.parts")

local code = assemble.gas(
  [[
        move.l 4,a6
        move.l #10240,d0
        move.l #$10002,d1
        jsr -198(a6)
        move.l d0,a0
        move.b #$80,(a0)
        move.b #1,10239(a0)
        lea $dff000,a5
        move.w #$7fff,$9a(a5)
        move.w #$7fff,$96(a5)
        move.l #$12000000,$100(a5)
        clr.l $108(a5)
        move.l #$2c812cc1,$8e(a5)
        move.l #$003800d0,$92(a5)
        move.l #$00080c21,$180(a5)
        move.w #$8300,$96(a5)
frame:  move.l 4(a5),d0
        andi.l #$1ff00,d0
        cmpi.l #$1000,d0
        bne.s frame
        move.l a0,$e0(a5)
        move.w $c(a5),d0
        andi.w #$0303,d0
        move.w d0,d1
        lsr.w #6,d1
        or.b d1,d0
        move.b $bfe001,d1
        andi.b #$80,d1
        or.b d1,d0
        move.b d0,$200
        andi.w #$82,d0
        eori.w #$0ca1,d0
        move.w d0,$182(a5)
        bra.s frame
]],
  { origin = 0 }
).bytes
code = parts.rom(512, code)

local loader = assemble.gas(
  [[
        move.l a1,a2
        move.l #512,d0
        moveq #2,d1
        jsr -198(a6)
        move.l d0,a3
        move.l a2,a1
        move.w #2,28(a1)
        move.l #512,36(a1)
        move.l a3,40(a1)
        move.l #1024,44(a1)
        jsr -456(a6)
        jmp (a3)
]],
  { origin = 0 }
).bytes

local block, sum = parts.rom(1024, "DOS\0\0\0\0\0\0\0\3\x70" .. loader), 0
for position = 1, 1024, 4 do
  sum = sum + (">I4"):unpack(block, position)
end
block = parts.patch(block, 4, (">I4"):pack(~(sum % 0xFFFFFFFF) & 0xFFFFFFFF))

local function longs(...)
  return (">" .. ("I4"):rep(select("#", ...))):pack(...)
end

-- The first hunk is a relocated jump to the second.
local executable = longs(0x3F3, 0, 2, 0, 1, 2, 0x40000080, 0x3E9, 2, 0x4E714EF9, 0, 0x3EC, 1, 1, 4, 0, 0x3F2)
  .. longs(0x3E9, 128)
  .. code
  .. longs(0x3F2)

return {
  files = { adf = parts.rom(901120, block .. code), exe = executable },
  input = 0x200,
  paper = 0x000088,
  ink = 0xCC2211,
}
