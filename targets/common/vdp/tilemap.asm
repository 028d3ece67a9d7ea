# local job = ...
# local vdp, window = job.machine.vdp, job.window
# local size = job.machine.tiles.attributes and 2 or 1
# local function offset(x, y)
#   return ((y + vdp.origin.y) * 4 + (x + vdp.origin.x) / 8) * size
# end
# local function test_cell()
    ld a,(hl)
#   if size == 2 then
    inc hl
    or (hl)
    dec hl
#   else
    or a
#   end
# end
# local function to_bytes()
#   if size == 2 then
    add hl,hl
#   end
# end
# local function next_row()
    ld hl,${32 * size}
    add hl,de
    ex de,hl
# end
# local function clip()
    ex de,hl
#   out:template("common/z80/split.asm", 8)
    ex de,hl
    call ps_clip_padded
    ret c
# end
# -- DE = the first cell that `clip` has left.
# local function locate()
    ld hl,(ps_row)
#   for _ = 1, 5 do
    add hl,hl
#   end
    ld de,(ps_column)
    add hl,de
#   to_bytes()
#   if offset(0, 0) > 0 then
    ld de,${offset(0, 0)}
    add hl,de
#   end
    ld de,(ps_screen)
    add hl,de
    ex de,hl
# end

; ps_swap: ps_flip, and then draw in the other tilemap
ps_swap:
    call ps_flip
    ld hl,${vdp.maps[1] + vdp.maps[2]}
    ld de,(ps_screen)
    or a
    sbc hl,de

; ps_set_screen: HL = the tilemap to draw in, ps_map_0 or ps_map_1
ps_set_screen:
    ld (ps_screen),hl
    ret

; ps_flip: wait for the vertical blank, and show the tilemap that is drawn in
ps_flip:
    call ps_wait_frame
    ld a,(ps_screen+1)
    rrca
    rrca
# if vdp.palette_size then
    or $f1                      ; the first Sega VDP masks addresses with the unused bits
# end
    ld e,a
    ld d,2
    jp ps_set_register

; ps_clear: fill the window of the tilemap that is drawn in with tile 0
ps_clear:
    ld hl,(ps_screen)
    ld de,${offset(window.x, window.y)}
    add hl,de
    ex de,hl
# if window.width == 256 then
    ld l,0
    ld bc,${window.height * 4 * size}
    jp ps_vram_fill
# else
    ld b,${window.height / 8}
@row:
    push bc
    push de
    ld l,0
    ld bc,${window.width / 8 * size}
    call ps_vram_fill
    pop de
#   next_row()
    pop bc
    djnz @row
    ret
# end

; ps_draw_cells: draw what the window leaves of an object
; In: HL = X, DE = Y, BC = its rows and columns, ps_cells = the place of its map's pointer
ps_draw_cells:
# clip()
    ex de,hl
    ld de,(ps_stride)
    ld a,(ps_rows_skipped)
    or a
    jr z,@skipped
    ld b,a
@skip:
    add hl,de
    djnz @skip
@skipped:
# to_bytes()
    ex de,hl
    ld hl,(ps_cells)
    ld a,(hl)
    inc hl
    ld h,(hl)
    ld l,a
    add hl,de
    push hl
# locate()
    pop hl
    ld a,(ps_rows)
@row:
    push af
    push hl
    push de
    ld a,(ps_columns)
    ld b,a
    call ps_draw_row
    pop de
# next_row()
    pop hl
    ld bc,(ps_stride)
# for _ = 1, size do
    add hl,bc
# end
    pop af
    dec a
    jr nz,@row
    ret

; ps_draw_row: copy B cells from HL to the tilemap at DE, but for the empty ones
ps_draw_row:
# out:template("common/z80/interrupts.asm", "off")
@seek:
# test_cell()
    jr z,@empty
# out:template("common/vdp/address.asm", vdp)
@cell:
# for _ = 1, size do
    ld a,(hl)
    out (${vdp.data}),a
    inc hl
    inc e
# end
    dec b
    jr z,@done
# test_cell()
    jr nz,@cell
@empty:
# for _ = 1, size do
    inc hl
    inc e
# end
    djnz @seek
@done:
# out:template("common/z80/interrupts.asm", "return")
# local function each_row(routine)
    inc hl
@row:
    push bc
    push de
    ld b,0
    call ${routine}
    pop de
    push hl
#   next_row()
    pop hl
    pop bc
    djnz @row
    ret
# end

; ps_save_cells: copy the cells that an object may cover to a buffer: their rows, bytes in a row, address, and then them
; In: HL = X, DE = Y, BC = its rows and columns, ps_cells = the buffer
ps_save_cells:
    push hl
    ld hl,(ps_cells)
    ld (hl),0
    pop hl
# clip()
# locate()
    ld hl,(ps_columns)
# to_bytes()
    ld c,l
    ld a,(ps_rows)
    ld b,a
    ld hl,(ps_cells)
    ld (hl),b
# for _, register in ipairs { "c", "e", "d" } do
    inc hl
    ld (hl),${register}
# end
# each_row("ps_read_row")

; ps_restore: put back the cells in the buffer at BC, in the tilemap that they came from
ps_restore:
    ld h,b
    ld l,c
    ld a,(hl)
    or a
    ret z
    ld b,a
# for _, register in ipairs { "c", "e", "d" } do
    inc hl
    ld ${register},(hl)
# end
# each_row("ps_vram_write")

; ps_read_row: copy C bytes of video RAM from DE to HL
ps_read_row:
# out:template("common/z80/interrupts.asm", "off")
    ld a,e
    out (${vdp.control}),a
    ld a,d
    out (${vdp.control}),a
    ld b,c
    ld c,${vdp.data}
    push af                     ; time for the VDP to fetch the first
    pop af
@byte:
    ini
    jr nz,@byte
# out:template("common/z80/interrupts.asm", "return")
