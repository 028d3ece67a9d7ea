# local placements = ...
gallery_run:
    jsr gallery_begin
    lda #lo(gallery_placements)
    sta gallery_pointer
    lda #hi(gallery_placements)
    sta gallery_pointer+1
@sprite:
    ldy #0
# for _, name in ipairs { "ps_x", "ps_x+1", "ps_y", "ps_y+1", "gallery_entry", "gallery_entry+1" } do
    lda (gallery_pointer),y
    sta ${name}
    iny
# end
    jsr @draw
    lda gallery_pointer
    clc
    adc #6
    sta gallery_pointer
    bcc @same_page
    inc gallery_pointer+1
@same_page:
    cmp #lo(gallery_placements_end)
    lda gallery_pointer+1
    sbc #hi(gallery_placements_end)
    bcc @sprite
    jsr gallery_end
    jsr gallery_whole
@idle:
    jsr gallery_tick
    jmp @idle
@draw:
    jmp (gallery_entry)

gallery_placements:
# for _, placement in ipairs(placements) do
    .word ${placement.x % 65536},${placement.y % 65536},${placement.bank:frame_label(placement.frame)}_draw
# end
gallery_placements_end:
