# local z80n = ...

; ps_page_in: put line E of the screen in slot 1
; Out: H = its high byte; B = minus the lines from it to the end of the page. Keeps: L
ps_page_in:
# out:template("next/borrow.asm")
    ld a,(ps_screen)
    ld b,a
# out:template("next/page.asm", "e", "b")
    ld (ps_page),a
    ${z80n.nextreg(0x51)}
    ld a,e
    or $e0
    ld b,a
    and $3f
    ld h,a
    ret

; ps_compiled_slot: call the jump at DE + A, and then page out
ps_compiled_slot:
    ${z80n.add_de_a}
    call @slot
    jp ps_page_out
@slot:
    push de
    ret
# for _, alignments in ipairs { 1, 2, 4, 8 } do

ps_compiled_draw_next_cell_${alignments}:
    ld a,(ps_page)
    inc a
    ld (ps_page),a
    ${z80n.nextreg(0x51)}
    ld h,$20
    ld b,${256 - 32 / alignments}
    ret
# end
