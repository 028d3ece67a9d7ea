# local _, screen = ...
# local z80n = screen.z80n
# local function walk(name)
    ld ix,ps_${name}_row
    ld hl,ps_done_${name}
    ld e,${screen.pixel_size.stamp}
    jp ps_clipped
# end

; A buffer holds the rows (0 for nothing), the columns, the line, the column, the screen's first page and the pixels.
; ps_save: In: HL = X, DE = Y, BC = the shape, ps_buffer = the buffer
ps_save:
    call ps_clip_padded
    ld hl,(ps_buffer)
    ld (hl),0
    ret c
# for _, variable in ipairs { "rows", "columns", "row", "column", "screen" } do
    ld a,(ps_${variable})
    ld (hl),a
    inc hl
# end
    push ix
    push hl
# walk("save")
ps_save_row:
    ex de,hl
    ld ix,(ps_run)
    jp (ix)
# out:template("next/rows.asm", z80n, "save", screen.widest, function()
    ex de,hl
    ld ix,ps_save_row
# end)

; ps_restore: put back what NAME_save copied, on the screen that it came from
; In: BC = the buffer
ps_restore:
    ld a,(bc)
    or a
    ret z
    push ix
    ld h,b
    ld l,c
    ld b,a
    inc hl
    ld c,(hl)
    push hl
    ld hl,ps_done_stamp
    ld e,${screen.pixel_size.stamp}
    call ps_choose_run
    push hl
    pop ix
    pop hl
# for _, register in ipairs { "d", "e", "a" } do
    inc hl
    ld ${register},(hl)
# end
    inc hl
    jp ps_walk_in

; ps_erase: In: HL = X, DE = Y, BC = the shape
; The background is in slot 0, with interrupts off, for a row at a time.
ps_erase:
    call ps_clip_padded
    ret c
# out:template("next/read.asm", 0x50)
    ld a,c
    ld (ps_slot_0),a
    ld a,(ps_background)
    ld hl,ps_screen
    sub (hl)
    ld (ps_layer),a
    push ix
    push hl
# walk("erase")
ps_erase_row:
# out:template("common/z80/interrupts.asm", "off")
    ld a,(ps_page)
    ld hl,ps_layer
    add a,(hl)
    ${z80n.nextreg(0x50)}
    ld h,d
    res 5,h
    ld l,e
    ld ix,(ps_run)
    jp (ix)
# out:template("next/rows.asm", z80n, "erase", screen.widest, function()
    ld a,(ps_slot_0)
    ${z80n.nextreg(0x50)}
    pop af
    jp po,@off
    ei
@off:
    ld ix,ps_erase_row
# end)
