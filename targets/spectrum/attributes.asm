# local kind = ...
# local function each_row(body)
    ld a,(ps_rows)
@row:
    push de
    ld bc,(ps_columns)
#   body()
    ex (sp),hl
    ld bc,32
    add hl,bc
    ex de,hl
    pop hl
    dec a
    jr nz,@row
# end

; ps_cells: after ps_clip, DE = the first attribute of the footprint, and ps_rows = its rows of cells
ps_cells:
    ld hl,ps_rows
    ld a,(ps_row)
    ld e,a
    and 7
    add a,(hl)
    add a,7
    rrca
    rrca
    rrca
    and 31
    ld (hl),a
    ld a,e
    and $f8
    ld l,a
    ld h,6                      ; a quarter of the way to the attributes
    add hl,hl
    add hl,hl
    ld de,(ps_column)
    add hl,de
    ld de,(ps_screen)
    add hl,de
    ex de,hl
    ret

; ps_colour: give ps_attribute to the cells that a draw touches. In: as ps_clip
ps_colour:
    call ps_clip
    ret c
    call ps_cells
    ld hl,ps_attribute
# each_row(function()
@cell:
    ldi
    dec hl
    jp pe,@cell
# end)
    ret

; ps_save_cells: save the attributes as the kind ${kind}, and move ps_buffer past them. In: as ps_save
ps_save_cells:
    call ps_clip_padded
    ret c
    call ps_cells
    ld hl,(ps_buffer)
    ld (hl),${kind}
    call ps_write_header
# each_row(function()
    ex de,hl
    ldir
    ex de,hl
# end)
    ld (ps_buffer),hl
    ret

ps_restore_cells:
    call ps_read_header
# each_row(function()
    ldir
# end)
    jp ps_restore_next

; ps_erase_cells: In: as ps_erase
ps_erase_cells:
    call ps_clip_padded
    ret c
    ld hl,(ps_background)
    call ps_use_layer
    call ps_cells
# each_row(function()
    ld hl,(ps_layer)
    add hl,de
    ldir
# end)
    ret
