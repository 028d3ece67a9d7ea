# local job = ...
# local window, pixels = job.window, job.machine.unit_pixels
# local function clip(start, length)
#   if start > 0 then
    ld de,${-start}
    add hl,de
#   end
    ld de,${length - 1}
    call ps_clip_axis
# end
# local function store(name, start)
#   if start > 0 then
    ld bc,${start}
    add hl,bc
#   end
    ld (${name}),hl
# end

; ps_clip_padded, ps_clip: find what the window leaves of a footprint
; In:  HL = X, DE = Y; BC = its shape, a word of rows and a word of columns
;      for ps_clip, A = how many pixels into a byte X must be for the last column to be used
; Out: carry if nothing is left; else ps_column, ps_columns, ps_row and ps_rows, and DE = columns skipped
ps_clip_padded:
    xor a
ps_clip:
    push hl
    ld h,b
    ld l,c
    ld c,(hl)
    inc hl
    ld b,(hl)
    inc hl
    push hl
    push af
    ex de,hl
# clip(window.y, window.height)
    jr c,@outside
    ld (ps_rows_skipped),de
    ld a,c
    ld (ps_rows),a
# store("ps_row", window.y)
    pop de
    pop hl
    ld c,(hl)
    inc hl
    ld b,(hl)
    ld (ps_stride),bc
    pop hl
# out:template("common/z80/split.asm", pixels)
    ld (ps_shift),a
    cp d
    jr nc,@across
    dec bc
@across:
# clip(window.x / pixels, window.width / pixels)
    ret c
    ld (ps_columns),bc
# store("ps_column", window.x / pixels)
    ret
@outside:
    pop hl
    pop hl
    pop hl
    ret
