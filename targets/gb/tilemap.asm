# local video, job = ...
# local window, has_colour = job.window, video.has_colour(job)
# local left, top, columns, rows = window.x / 8, window.y / 8, window.width / 8, window.height / 8
# local MAP, COLUMNS, ROWS, SHOWN = "(ps_ram)", "(ps_ram+1)", "(ps_ram+2)", "(ps_ram+3)"
; ps_ram holds the page of the map that is drawn in, and then the columns, rows and shown columns of an object.
ps_ram_size = 4

; ps_init: blank tile 0 and the window of both maps; show the map at $9800, and draw in it
ps_init:
    ld hl,$ff40
    ld a,(hl)
    and $f7
    or $11
    ld (hl),a
    ld hl,@blank
    ld de,$8000
    ld bc,$0100
    call ps_load_tiles
    ld h,$9c
    call @clear
    ld h,$98
@clear:
    call ps_set_screen
    jr ps_clear
@blank:
# out:bytes(("\0"):rep(16))

; ps_set_screen: HL = the map to draw in, $9800 or $9c00. Clobbers A
ps_set_screen:
    ld a,h
    ld ${MAP},a
    ret

; ps_flip: wait for the vertical blank, and show the map that was drawn in. Clobbers AF, B and HL
ps_flip:
    call ps_wait_frame
    ld hl,$ff40
    ld a,${MAP}
    and 4
    jr z,@first
    set 3,(hl)
    ret
@first:
    res 3,(hl)
    ret

; ps_swap: ps_flip, and then draw in the other map
ps_swap:
    call ps_flip
    ld a,${MAP}
    xor 4
    ld ${MAP},a
    ret

; ps_clear: fill the window of the map that is drawn in with tile 0. Clobbers AF, BC, DE and HL
ps_clear:
# if has_colour then
    ld c,1
    call @bank
    dec c
@bank:
# end
    ld a,${MAP}
    add a,${math.floor(top / 8)}
    ld h,a
    ld l,${top % 8 * 32 + left}
    ld de,${32 - columns}
    ld b,${rows}
@row:
# out:code(video.HOLD)
# if has_colour then
    ld a,c
    ldh ($ff4f),a
# end
# for column = 0, columns - 1 do
# if column % 7 == 0 then out:code((video.WAIT:gsub("@wait", ("@wait_%d"):format(column)))) end
    ld (hl+),a
# end
# if has_colour then
    ldh ($ff4f),a
# end
# out:code(video.RELEASE)
    add hl,de
    dec b
    jr nz,@row
    ret

; ps_clip_cells: clip B cells from pixel HL to the first C. Keeps DE
; Out: carry if none show; else H = the first that does, L = how many are cut before it, B = how many show
ps_clip_cells:
# for _ = 1, 3 do
    sra h
    rr l
# end
    ld a,h
    or a
    jr z,@inside
    inc a
    scf
    ret nz
    ld a,b
    dec a
    add a,l
    ccf
    ret c
    inc a
    ld b,a
    xor a
    ld h,a
    sub l
    ld l,a
    jr @far
@inside:
    ld h,l
    ld l,a
@far:
    ld a,c
    scf
    sbc a,h
    ret c
    inc a
    cp b
    ret nc
    ld b,a
    or a
    ret

; ps_draw_cells: draw at HL, DE the map whose pointer is at BC. A = its rows, and ps_ram+1 its columns
ps_draw_cells:
    ld ${ROWS},a
    push bc
# if left > 0 then
    ld bc,${65536 - window.x}
    add hl,bc
# end
    ld a,${COLUMNS}
    ld b,a
    ld c,${columns}
    call ps_clip_cells
    jr c,@outside
    ld a,b
    ld ${SHOWN},a
    push hl
    ld hl,${-window.y % 65536}
    add hl,de
    ld a,${ROWS}
    ld b,a
    ld c,${rows}
    call ps_clip_cells
    pop de
    jr nc,@shows
@outside:
    pop bc
    ret
@shows:
    ld c,l
    ld a,h
    add a,${top}
    ld l,a
    ld h,0
# for _ = 1, 5 do
    add hl,hl
# end
    ld a,d
    add a,${left}
    or l
    ld l,a
    ld a,${MAP}
    or h
    ld d,a
    ld a,e
    ld e,l
    pop hl
    push de
    ld e,a
    ld d,0
    ld a,(hl+)
    ld h,(hl)
    ld l,a
# for _ = 1, has_colour and 2 or 1 do
    add hl,de
# end
    ld a,${COLUMNS}
    ld e,a
    inc c
    jr @count
@skip:
# for _ = 1, has_colour and 2 or 1 do
    add hl,de
# end
@count:
    dec c
    jr nz,@skip
    pop de
@row:
    push hl
    push de
    ld a,${SHOWN}
    ld c,a
# out:code(video.HOLD)
@cell:
# if has_colour then
    ld a,(hl+)
    or (hl)
    jr z,@next
    ld a,1
    ldh ($ff4f),a
# out:code(video.WAIT)
    ld a,(hl-)
    ld (de),a
    xor a
    ldh ($ff4f),a
    ld a,(hl+)
# else
    ld a,(hl)
    or a
    jr z,@next
# out:code(video.WAIT)
    ld a,(hl)
# end
    ld (de),a
@next:
    inc hl
    inc e
    dec c
    jr nz,@cell
# out:code(video.RELEASE)
    pop de
    ld hl,32
    add hl,de
    ld d,h
    ld e,l
    pop hl
    push bc
    ld a,${COLUMNS}
    ld b,c
    ld c,a
# for _ = 1, has_colour and 2 or 1 do
    add hl,bc
# end
    pop bc
    dec b
    jr nz,@row
    ret
