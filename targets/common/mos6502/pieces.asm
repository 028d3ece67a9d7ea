# local shadow, axes = ...
; ps_draw_pieces: add to the shadow table those pieces of a list that the window takes, until it is full
; In:       A, Y = the list's address, low byte first; X = how many it has, from 1; ps_x, ps_y
; Clobbers: A, X, Y, ps_source, ps_value, ps_count
ps_draw_pieces:
    sta ps_source
    sty ps_source+1
    stx ps_count
    ldx ps_next
# out:template("common/mos6502/piece.asm", shadow, axes)
@done:
    stx ps_next
    rts
