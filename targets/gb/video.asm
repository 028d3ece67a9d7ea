# local video, has_colour = ...
.default ps_ram = $c000

; ps_wait_frame: wait until a vertical blank begins; with the LCD off, return at once. Clobbers AF and B
ps_wait_frame:
    ldh a,($ff40)
    add a,a
    ret nc
@blank:
    ldh a,($ff44)
    cp 144
    jr nc,@blank
@picture:
    ld b,a
    ldh a,($ff44)
    cp b
    jr nc,@later
    ldh a,($ff44)               ; a Game Boy Color may give too low a line just as it changes
    cp b
    ret c                       ; an interrupt handler has taken the whole blank
@later:
    cp 144
    jr c,@picture
    ret

; ps_load_tiles: copy B tiles (0 for 256) from HL to DE in video RAM${has_colour and " bank C" or ""}, with the LCD on or off
ps_load_tiles:
# out:code(video.HOLD)
# if has_colour then
    push bc
    ld a,c
    ldh ($ff4f),a
# end
    ld c,8
# out:code(video.WAIT)
    ld a,(hl+)
    ld (de),a
    inc e
    ld a,(hl+)
    ld (de),a
    inc de
    dec c
    jr nz,@wait
# if has_colour then
    xor a
    ldh ($ff4f),a
    pop bc
# end
# out:code(video.RELEASE)
    dec b
    jr nz,ps_load_tiles
    ret
# if has_colour then

; ps_load_palettes: HL = a list of an index byte and 8 bytes of colour, ended by 0; C = the index register
ps_load_palettes:
    ld a,(hl+)
    or a
    ret z
    ld b,a
# out:code(video.HOLD)
    ld a,b
    ldh (c),a
    inc c
    ld b,8
# out:code(video.WAIT)
    ld a,(hl+)
    ldh (c),a
    dec b
    jr nz,@wait
    dec c
# out:code(video.RELEASE)
    jr ps_load_palettes
# end
