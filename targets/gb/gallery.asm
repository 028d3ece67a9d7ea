# local show, has_colour = ...
# local job, is_map = show.job, show.job.machine.kind == "tiles"
gallery_ready = $c200
gallery_frames = $c202
gallery_x = $c204
gallery_y = $c206
gallery_frame = $c208

gallery_start:
    di
    ld sp,$e000
    ld hl,gallery_ready
    ld bc,9
    call gallery_zero
    call ps_wait_frame
    xor a
    ldh ($ff40),a
    ldh ($ff42),a
    ldh ($ff43),a
# if has_colour then
    inc a
    ldh ($ff4f),a
    call gallery_clear_map
    ldh ($ff4f),a
# end
    call gallery_clear_map
# if not is_map then
; The scenery is one tile, in the part of video RAM that sprites cannot use.
    ld hl,gallery_scenery
    ld de,$9000
    ld bc,$0100
    call ps_load_tiles
# if has_colour then
    ld hl,gallery_colours
    ld c,$68
    call ps_load_palettes
# else
    ld a,$e4
    ldh ($ff47),a
# end
# end
    call ps_init
# for _, bank in ipairs(show.banks) do
    call ${bank.label}_load
# end
# if job.options.play then
    ld hl,gallery_x
    ld a,${show.placements[1].x % 256}
    ld (hl+),a
    ld a,${math.floor(show.placements[1].x / 256) % 256}
    ld (hl+),a
    ld a,${show.placements[1].y % 256}
    ld (hl+),a
    ld (hl),${math.floor(show.placements[1].y / 256) % 256}
# end
    call gallery_draw
# if not is_map then
    call ps_flush
# end
    ldh a,($ff40)
    or $81
    ldh ($ff40),a
; The LCD shows nothing of its first frame.
    call gallery_show
@frame:
# if job.options.play then
    call gallery_move
    call gallery_draw
# end
    call gallery_show
    ld a,1
    ld (gallery_ready),a
    jr @frame

gallery_show:
# if not is_map then
    call ps_wait_frame
    call ps_flush
# else
    call ${job.options.play and "ps_swap" or "ps_flip"}
# end
    ld hl,gallery_frames
    inc (hl)
    ret nz
    inc hl
    inc (hl)
    ret

gallery_clear_map:
    ld hl,$9800
    ld bc,$0800
; Clears BC bytes from HL, and leaves A zero.
gallery_zero:
    xor a
    ld (hl+),a
    dec bc
    ld a,b
    or c
    jr nz,gallery_zero
    ret

; Makes a picture. A sprite takes X in HL, Y in DE and its frame in A.
gallery_draw:
    call ${is_map and "ps_clear" or "ps_begin"}
# if job.options.play then
    ld hl,gallery_frame
    ld a,(hl-)
    ld d,(hl)
    dec hl
    ld e,(hl)
    dec hl
    ld b,(hl)
    dec hl
    ld l,(hl)
    ld h,b
    call ${show.banks[1].label}_draw
# else
# for _, placement in ipairs(show.placements) do
    ld hl,${placement.x % 65536}
    ld de,${placement.y % 65536}
    call ${placement.bank:frame_label(placement.frame)}_draw
# end
# end
    ${is_map and "ret" or "jp ps_end"}
# if job.options.play then
# local bank, window = show.banks[1], job.window
# local offset_x, offset_y = bank:offset(0)

; Moves a pixel with the pad, as far as just out of sight, and animates.
gallery_move:
    ld a,$20
    ldh ($ff00),a
    ldh a,($ff00)
    ldh a,($ff00)
    ld b,a
# for bit, way in ipairs {
#   { "x", 1, window.x + window.width - offset_x }, { "x", -1, window.x - bank.width - offset_x },
#   { "y", -1, window.y - bank.height - offset_y }, { "y", 1, window.y + window.height - offset_y } } do
    ld hl,gallery_${way[1]}
    ld de,${way[3] % 65536}
    ld c,${way[2] % 256}
    bit ${bit - 1},b
    call z,gallery_step
# end
    ld a,(gallery_frames)
    and 7
    ret nz
    ld hl,gallery_frame
    ld a,(hl)
    inc a
    ld (hl),a
    cp lo(${bank.label}_frame_count)
    ret nz
    ld (hl),0
    ret

; Adds the signed C to the word at HL, unless it has reached DE.
gallery_step:
    ld a,(hl+)
    cp e
    ld a,(hl-)
    jr nz,@free
    cp d
    ret z
@free:
    ld a,c
    add a,a
    sbc a,a
    ld d,a
    ld a,(hl)
    add a,c
    ld (hl+),a
    ld a,(hl)
    adc a,d
    ld (hl),a
    ret
# end
# if not is_map then

; Colour 1, with a dot of colour 2.
gallery_scenery:
    .byte $7f,$80,$ff,0,$ff,0,$ff,0,$ff,0,$ff,0,$ff,0,$ff,0
# if has_colour then
gallery_colours:
    .byte $80
    .word 0,$6a4c,$5988,0
    .byte 0
# end
# end
