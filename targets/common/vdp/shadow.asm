# local job, layout, piece = ...
# local vdp = job.machine.vdp
# local function fields(axis)
#   return axis.whole and 2 or 4
# end
# local rest = layout.entry_size - 2
# -- Leaves in A the table's value for one axis, or skips the `after` bytes that follow the axis in the list.
# local function place(axis, position, after, elsewhere)
    ld bc,(${position})
    ld a,c
    add a,(hl)
    inc hl
    ld c,a
    ld a,b
    adc a,(hl)
    inc hl
    jr nz,${elsewhere or "@skip_" .. after + fields(axis) - 2}
#   if fields(axis) == 4 then
    ld a,(hl)
    inc hl
    cp c
    jr c,@skip_${after + 1}
    ld a,(hl)
    inc hl
    add a,c
#   else
    ld a,c
#     if axis.whole.most - axis.whole.least < 255 then
    cp ${axis.whole.most - axis.whole.least + 1}
    jr nc,@skip_${after}
#     end
#     if axis.whole.least + axis.bias > 0 then
    add a,${(axis.whole.least + axis.bias) % 256}
#     end
#   end
# end

; ps_begin: empty the shadow table
ps_begin:
    ld hl,ps_shadow
    ld (ps_next),hl
    ret

; ps_end: hide the entries that no draw has used
ps_end:
    ld hl,(ps_next)
    ld a,l
    sub lo(ps_shadow)
    cp ${layout.size}
    jr z,@full
    ld (hl),ps_terminator
    add a,${layout.entry_size}
@full:
    ld (ps_used),a
    ret

; ps_flush: send the table as ps_end left it. Call it in the vertical blank
ps_flush:
    ld hl,ps_shadow
    ld de,${vdp.sprite_table}
# if layout.entry_size == 4 then
    ld a,(ps_used)
    ld c,a
    ld b,0
    jp ps_vram_write
# else
    ld c,${vdp.data}
#   out:template("common/z80/interrupts.asm", "off")
#   out:template("common/vdp/address.asm", vdp)
    ld a,(ps_used)
@down:
    outi
    inc hl
    inc hl
    sub 3
    jr nz,@down
    ld hl,ps_shadow+1
    set 7,e
#   out:template("common/vdp/address.asm", vdp)
    ld a,(ps_used)
@across:
    outi
    sub 3
    nop                         ; the VDP needs the time if the blank has ended
    outi
    inc hl
    or a
    jr nz,@across
#   out:template("common/z80/interrupts.asm", "return")
# end

; ps_draw_pieces: add the pieces that show to the shadow table, while it has room
; In: HL = X, DE = Y, BC = a count, and for each piece Y, X and the rest of its entry. An axis is a word that makes
;     the first position at which the piece shows 0. Where the window has an inner edge, the last position and the
;     table's value for the first follow it. No Y that shows is the terminator
ps_draw_pieces:
    ld (ps_x),hl
    ld (ps_y),de
    ld de,(ps_next)
    ld h,b
    ld l,c
    ld b,(hl)
    inc hl
    inc b
    dec b
    ret z
@piece:
    ld a,e
    cp lo(ps_shadow+${layout.size})
    jr z,@done
    push bc
# place(layout.y, "ps_y", fields(layout.x) + rest)
    ld (de),a
# place(layout.x, "ps_x", rest, layout.early and "@early")
    inc de
    ld (de),a
    inc de
# for _ = 1, rest do
    ldi
# end
@next:
    pop bc
    djnz @piece
@done:
    ld (ps_next),de
    ret
# if layout.early then
@early:
    inc a
    jr nz,@skip_${fields(layout.x)}
    ld a,c
    cp ${257 - piece.width}
    jr c,@skip_${fields(layout.x)}
#   for _ = 3, fields(layout.x) do
    inc hl
#   end
    add a,${vdp.early_clock}
    inc de
    ld (de),a
    inc de
    ldi
    ld a,(hl)
    inc hl
    or $80
    ld (de),a
    inc de
    jr @next
# end
# for count = fields(layout.y) - 2 + fields(layout.x) + rest, 1, -1 do
@skip_${count}:
    inc hl
# end
    jr @next
