# local job, screen = ...
# local function each_row(body)
#   out:template("common/z80/rows.asm", job, screen, body)
# end

; A buffer begins with its kind: 0 for nothing, or 1 before the columns, rows, address and bytes of a footprint.
; ps_save: In: HL = X, DE = Y, BC = the shape, ps_buffer = the buffer
ps_save:
    call ps_clip_padded
    ld hl,(ps_buffer)
    ld (hl),0
    ret c
    inc (hl)
    call ps_address
    call ps_write_header
# each_row(function()
    ex de,hl
    ld bc,(ps_columns)
    ldir
    ex de,hl
# end)

; ps_write_header, ps_read_header: between ps_columns, ps_rows and DE, and the bytes after the kind at HL
; Out: HL = the next byte
ps_write_header:
    inc hl
    ld a,(ps_columns)
    dec a
    ld (hl),a
    inc hl
    ld a,(ps_rows)
    ld (hl),a
    inc hl
    ld (hl),e
    inc hl
    ld (hl),d
    inc hl
    ret
ps_read_header:
    inc hl
    ld e,(hl)
    ld d,0
    inc de
    ld (ps_columns),de
    inc hl
    ld a,(hl)
    ld (ps_rows),a
    inc hl
    ld e,(hl)
    inc hl
    ld d,(hl)
    inc hl
    ret

; ps_restore: put back what NAME_save copied. A buffer that begins with 0 holds nothing.
; In: BC = the buffer
ps_restore:
    ld h,b
    ld l,c
ps_restore_next:
    ld a,(hl)
# if screen.restore then screen.restore(out, job) end
    or a
    ret z
    call ps_read_header
# each_row(function()
    ld bc,(ps_columns)
    ldir
# end)

; ps_set_background: HL = a clean copy of the screen, for NAME_erase
ps_set_background:
    ld (ps_background),hl
    ret

; ps_use_layer: ps_layer = how far HL, which is laid out as the screen is, lies from it
ps_use_layer:
    ld bc,(ps_screen)
    or a
    sbc hl,bc
    ld (ps_layer),hl
    ret

; ps_erase: In: HL = X, DE = Y, BC = the shape
ps_erase:
    call ps_clip_padded
    ret c
    ld hl,(ps_background)
    call ps_use_layer
    call ps_address
# if screen.erase then screen.erase(out, job) else each_row(function()
    ld hl,(ps_layer)
    add hl,de
    ld bc,(ps_columns)
    ldir
# end) end
