# local blend, column, widest = ...

; ps_clipped_${blend}: after ps_address, draw A columns through the unrolled row
ps_clipped_${blend}:
    push ix
    push iy
    ld c,a
# if column.step > 0 then
    dec a
# end
    .byte $fd,$67               ; ld iyh,a
    ld a,c
    add a,a
# if column.size == 7 then
    add a,c
# end
# if column.size > 2 then
    add a,a
    add a,c
# end
    cpl
    ld c,a
    ld b,255
    ld ix,ps_row_${blend}+${1 + column.step}
    add ix,bc
    ld a,(ps_rows)
    .byte $fd,$6f               ; ld iyl,a
    ld bc,(ps_gap)
    jp (ix)

; The unrolled row, which is entered at IX
; In: HL = the sprite, DE = the screen, BC and ps_gap = the sprite's bytes between rows, IYL = rows,
;     IYH = how far a row moves DE, and the caller's IX and IY on the stack
# for index = 1, widest do
#   if blend == "stamp" then
    ldi
#   else
#     if index > 1 then
    inc de
#     end
#     out:template("common/z80/blend.asm", blend)
    ld (de),a
#   end
# end
ps_row_${blend}:
    .byte $fd,$2d               ; dec iyl
    jr z,@done
# if blend == "stamp" then
    ld bc,(ps_gap)
# end
    add hl,bc
    ld a,e
    .byte $fd,$94               ; sub iyh
    ld e,a
    ld a,d
    sbc a,$f8
    ld d,a
    and $38
    jr z,@cell
    jp (ix)
@cell:
    call ps_next_cell
    jp (ix)
@done:
    pop iy
    pop ix
    ret
