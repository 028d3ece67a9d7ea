# local z80n = ...

; ps_set_screen: HL = the first of the three 16K banks to draw in. It becomes the shadow bank, which port $123B maps
ps_set_screen:
    ld a,l
    ${z80n.nextreg(0x13)}
    add a,a
    ld (ps_screen),a
    ret

; ps_set_background: HL = the first 16K bank of a clean screen, for NAME_erase
ps_set_background:
    ld a,l
    add a,a
    ld (ps_background),a
    ret

; ps_flip: show what was last given to ps_set_screen, and turn Layer 2 on
ps_flip:
    ld a,(ps_screen)
    rrca
    ${z80n.nextreg(0x12)}
# out:template("next/read.asm", 0x69)
    ld a,c
    or $80
    ${z80n.nextreg(0x69)}
    ret

; ps_clear, ps_fill: set the whole screen to pen 0, or to pen A
ps_clear:
    xor a
ps_fill:
    ld h,a
    ld l,a
    push ix
    ld ix,ps_fill_row
    ld de,0
    ld bc,192*256
    jp ps_walk
ps_fill_row:
    inc d
    call @push
    djnz ps_fill_row
    ret
@push:
# out:template("common/z80/interrupts.asm", "off")
    ld (ps_stack_pointer),sp
    ex de,hl
    ld sp,hl
    ex de,hl
# for _ = 1, 128 do
    push hl
# end
    ld sp,(ps_stack_pointer)
# out:template("common/z80/interrupts.asm", "return")

; ps_set_palette: HL = 256 pens of two bytes. Loads and selects Layer 2's first palette, and makes the global
; transparent colour one that no pen has. If there is none, it hides the ULA and lets the fallback colour stand in.
ps_set_palette:
# out:template("next/read.asm", 0x43)
    ld a,c
    and $0b
    or $10
    ${z80n.nextreg(0x43)}
    ${z80n.nextreg(0x40, 0)}
    ld d,h
    ld e,l
    ld bc,512
@load:
    ld a,(hl)
    ${z80n.nextreg(0x44)}
    cpi
    jp pe,@load
    ld a,$e3
@try:
    ld h,d
    ld l,e
@compare:
    cp (hl)
    jr z,@taken
    inc hl
    inc hl
    djnz @compare
    ${z80n.nextreg(0x14)}
    ret
@taken:
    ld b,0
    dec a
    cp $e3
    jr nz,@try
@stand_in:
    ld a,(de)
    ld c,a
    inc de
    rrca
    or c                        ; the fallback's lowest bit of blue is the OR of the other two
    ex de,hl
    xor (hl)
    ex de,hl
    inc de
    rrca
    jr nc,@found
    djnz @stand_in
@found:
    ld a,c
    ${z80n.nextreg(0x14)}
    ${z80n.nextreg(0x4a)}
# out:template("next/read.asm", 0x68)
    ld a,c
    or $80
    ${z80n.nextreg(0x68)}
    ret
