# local video, oam, job = ...
# local limited = oam.is_limited(job)
; ps_ram holds the offset of the next free entry, and two bytes of scratch. The shadow table is in the
; first whole page after them.
ps_ram_size = 418
.default ps_high_ram = $ff80
ps_high_ram_size = 8

; ps_init: hide every sprite, since OAM holds noise at power-on, and then turn sprites on
ps_init:
    ld hl,ps_high_ram
    ld de,@transfer
    ld b,ps_high_ram_size
@copy:
    ld a,(de)
    inc de
    ld (hl+),a
    dec b
    jr nz,@copy
    call ps_begin
    call ps_end
    call ps_flush
    ld hl,$ff40
    set 1,(hl)
    ${oam.is_tall(job) and "set" or "res"} 2,(hl)
    ret
; Only high RAM can be read during the transfer, so this runs there.
@transfer:
    ldh ($ff46),a
    ld a,40
@busy:
    dec a
    jr nz,@busy
    ret

; ps_begin: start a frame's list of sprites. Clobbers AF
ps_begin:
    xor a
    ld (ps_ram),a
    ret

; ps_end: hide the entries that this frame has not used. Clobbers AF, DE and HL
ps_end:
    ld a,(ps_ram)
    ld e,a
    ld d,0
    srl e
    ld hl,@hide
    add hl,de
    push hl
    ld l,a
    ld h,${oam.PAGE}
    ld e,4
    ret
@hide:
# for _ = 1, 40 do
    ld (hl),d
    add hl,de
# end
    ret

; ps_flush: send the shadow table to OAM. Call it in the vertical blank. Clobbers AF
ps_flush:
# out:code(video.HOLD)
    ld a,${oam.PAGE}
    call ps_high_ram
# out:code(video.RELEASE)
    ret

; ps_draw_pieces: add those pieces of the list at BC that show at HL, DE, while the table has room.
; The list has two words that are added to X and Y. For each piece there follow Y, X, tile and attribute,
; where Y and X are steps from those sums to the first position that shows${limited and "; after each come" or ""}
# if limited then
; the number of positions that show and OAM's value for the first
# end
; Y is stored less 1, and 255 ends the list.
ps_draw_pieces:
# for index, pair in ipairs { "hl", "de" } do
    ld a,(bc)
    inc bc
    add a,${pair:sub(2)}
    ld ${pair:sub(2)},a
    ld a,(bc)
    inc bc
    adc a,${pair:sub(1, 1)}
    ld (ps_ram+${index}),a
    inc a
    cp 2
    ret nc
# end
    ld a,l
    ld h,b
    ld l,c
    ld b,a
    ld c,e
    ld a,(ps_ram)
    ld e,a
    ld d,${oam.PAGE}
@piece:
    ld a,e
    cp 160
    jr nc,@done
    ld a,(hl+)
    inc a
    jr z,@done
# for _, axis in ipairs { oam.axes(job) } do
# if axis.name == "x" then
    inc e
    ld a,(hl+)
# end
    add a,${axis.name == "x" and "b" or "c"}
    ld (de),a
    ld a,(ps_ram+${axis.name == "x" and 1 or 2})
    adc a,0
    jr nz,@outside_${axis.name}
    ld a,(de)
    cp ${limited and "(hl)" or axis.screen + axis.piece - 1}
    jr nc,@outside_${axis.name}
# if limited then
    inc hl
    add a,(hl)
    inc hl
# else
    add a,${axis.bias + 1 - axis.piece}
# end
    ld (de),a
# end
    inc e
    ld a,(hl+)
    ld (de),a
    inc e
    ld a,(hl+)
    ld (de),a
    inc e
    jr @piece
@outside_y:
    inc e
# for _ = 1, limited and 3 or 1 do
    inc hl
# end
@outside_x:
    dec e
# for _ = 1, limited and 4 or 2 do
    inc hl
# end
    jr @piece
@done:
    ld a,e
    ld (ps_ram),a
    ret
