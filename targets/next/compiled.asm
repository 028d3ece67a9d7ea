# local z80n = ...

; ps_page_in: put line E of the screen in slot 1
; Out: A and H = its high byte. Keeps: L
ps_page_in:
# out:template("next/borrow.asm")
    ld a,(ps_screen)
    ld b,a
# out:template("next/page.asm", "e", "b")
    ld (ps_page),a
    ${z80n.nextreg(0x51)}
    ld a,e
    and 31
    or 32
    ld h,a
    ret
# for _, alignments in ipairs { 1, 2, 4, 8 } do

; Moves on by 16K if Layer 2's port is taking the writes, or else by 8K in slot 1
ps_compiled_draw_next_cell_${alignments}:
    ld a,$12
    in a,($3b)
    rrca
    jr nc,@slot
    rlca
    add a,$40
    ld h,c
    ld bc,$123b
    out (c),a
    ld c,h
    ld h,0
    ld b,${256 - 64 / alignments}
    ret
@slot:
    ld a,(ps_page)
    inc a
    ld (ps_page),a
    ${z80n.nextreg(0x51)}
    ld h,$20
    ld b,${256 - 32 / alignments}
    ret
# end
