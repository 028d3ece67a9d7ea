# local placements, loops = ...
# out:code(loops.before or "")
    ld hl,gallery_placements
    ld b,${#placements}
gallery_place:
    push bc
    push hl
    call gallery_draw_placement
    pop hl
    ld bc,6
    add hl,bc
    pop bc
    djnz gallery_place
# out:code(loops.after or "")
    ld a,1
    ld (gallery_ready),a
gallery_idle:
    call gallery_next_frame
    jr gallery_idle

gallery_draw_placement:
    ld b,3
@word:
    ld e,(hl)
    inc hl
    ld d,(hl)
    inc hl
    push de
    djnz @word
    pop de
    pop hl
    ret

; The entry, X and Y of each sprite
gallery_placements:
# for _, placement in ipairs(placements) do
    .word ${placement.bank:frame_label(placement.frame)}_draw,${placement.x % 65536},${placement.y % 65536}
# end
