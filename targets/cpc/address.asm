# local screen = ...

; ps_set_screen: HL = where to draw: $${("%04x"):format(screen.address)}, or that less a multiple of $4000
ps_set_screen:
    ld (ps_screen),hl
    ret

; ps_address: DE = the byte at ps_column, ps_row; ps_locate: DE = the byte at column A of line DE
; Keeps: HL
ps_address:
    ld a,(ps_column)
    ld de,(ps_row)
ps_locate:
    push hl
    ld c,a
    ld a,e
    and 7
    ld b,a
    xor e
    ld e,a
    ld l,a
    ld h,d
    add hl,hl
# if screen.columns == 80 then
    add hl,hl
    add hl,de
# else
    add hl,de
    add hl,hl
# end
    add hl,hl                   ; the row of cells times ${screen.columns}
# if screen.gap then
    ld a,h
    cp ${screen.gap / 8 * screen.columns / 256}
    jr c,@banked
    add a,$38
    ld h,a
@banked:
# end
    ld a,b
    add a,a
    add a,a
    add a,a
    ld b,a
    add hl,bc
    ld de,(ps_screen)
    add hl,de
    ex de,hl
    pop hl
    ret

; ps_next_cell: from DE eight lines on from the top of a cell, to the top of the cell below
; Keeps: BC, HL
ps_next_cell:
# out:template("cpc/next_cell.asm", screen, { "de" })
