# local job = ...
.default ps_system_paging = $5b5c ; BANKM: the ROM's copy of port $7ffd, which must be right while its interrupts run

; ps_set_screen: HL = where to draw: $4000; $c000 for the 128K's shadow screen, which this pages in;
; or a buffer of 6,912 bytes at another multiple of $800
ps_set_screen:
    ld (ps_screen),hl
    ld a,h
    cp $c0
    ret nz
    ld a,(ps_paging)
    or 7
ps_page:
    ld (ps_paging),a
    ld (ps_system_paging),a
    ld bc,$7ffd
    out (c),a
    ret

; ps_flip: show what was last given to ps_set_screen. A buffer is copied to the ordinary screen.
ps_flip:
    ld hl,(ps_screen)
    ld a,h
    cp $c0
    ld a,(ps_paging)
    set 3,a
    jr z,ps_page
    ld a,h
    cp $40
    ld de,$4000
    ld bc,6912
    jr z,@ordinary
    ldir
@ordinary:
    ld a,(ps_paging)
    bit 3,a
    ret z
    res 3,a
    jr ps_page

; ps_address: DE = the byte at ps_column, ps_row, with the first band of ps_rows as ps_locate leaves it
; Keeps: HL
ps_address:
    ld a,(ps_rows)
    ex af,af'
    ld de,(ps_row)
    ld a,(ps_column)
    add a,a
    add a,a
    add a,a
    ld d,a
    jr ps_first_band

; ps_locate: start a draw that needs no clipping
; In:  HL = X, E = Y, A = rows, BC = the phase table
; Out: HL = the phase; DE = the screen, and C as E; B = the rows of the first band, A' = those after it
ps_locate:
    ex af,af'
    ld d,l
    ld a,l
# out:template("common/z80/phase.asm", job)
    ld l,a
    add hl,bc
    ld a,(hl)
    inc hl
    ld h,(hl)
    ld l,a
ps_first_band:
# out:template("spectrum/address.asm")
    cpl
    and 7
    inc a
    ld b,a
    ex af,af'
# out:template("spectrum/take_rows.asm")
    ret

; ps_next_band: start the next band at DE; after the last one, return from the caller
ps_next_band:
# out:template("spectrum/band.asm", "d", "e", "@done")
@done:
    pop bc
    ret
