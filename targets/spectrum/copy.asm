# -- Save, restore, stamp and erase, unrolled for one width.
# local columns, kind, stamps = ...
# local last_column = 256 - columns
# local function row()
#   for _ = 1, columns do
    ldi
#   end
    ret po
# end
# -- Copies BC bytes from HL to DE, where the screen is in the registers `high` and `low`.
# local function copy(high, low)
    push hl
    ld a,${high}
    and 7
    ld l,a
    add a,a
    add a,a
    add a,a
    ${columns == 3 and "add a,l" or "sub l"}                     ; times the size of a line's code
    add a,lo(@lines)
    ld l,a
    adc a,hi(@lines)
    sub l
    ld h,a
    ex (sp),hl
    ld a,${low}
    cp ${last_column}
    ret nz
    pop af
@carrying:
#   row()
    ld ${low},${last_column}    ; at the very end of a third, LDI has carried to the next line
    ld a,${high}
    and 7
    jr nz,@carrying
    ld a,${32 - columns}
    ld ${low},a
@lines:
#   for line = 1, 8 do
#     row()
#     if line == 8 then
    add a,32
#     end
    ld ${low},a
    inc ${high}
#   end
    jr c,@lines
    ld a,${high}
    sub 8
    ld ${high},a
    ld a,${low}
    cp ${last_column}
    jp nz,@lines
    jr @carrying
# end

; ps_quick_save: save ${columns} columns that need no clipping, as the kind ${kind}, a count, an address and bytes
; In: L = X, E = Y, A = the count of bytes, BC = the buffer
ps_quick_save:
    ld d,l
    ld h,b
    ld l,c
    ld (hl),${kind}
    inc hl
    ld (hl),a
    inc hl
    ld b,a
# out:template("spectrum/address.asm")
    ld (hl),e
    inc hl
    ld (hl),d
    inc hl
    ex de,hl
    ld c,b
    ld b,0
# copy("h", "l")

ps_quick_restore:
    inc hl
    ld c,(hl)
    ld b,0
    inc hl
    ld e,(hl)
    inc hl
    ld d,(hl)
    inc hl
ps_copy_to_screen:
# copy("d", "e")
# if stamps then

; ps_unrolled_stamp: In: as ps_locate, but A = the count of bytes
ps_unrolled_stamp:
    push af
    call ps_locate
    pop af
    ld c,a
    ld b,0
    jp ps_copy_to_screen
# end
# local function sweep_line(transfer)
#   for _ = 2, columns do
    ${transfer}
#   end
    ld a,(hl)
    ld (de),a
    inc h
    inc d
# end

; ps_quick_erase: erase ${columns} columns that need no clipping, to and fro. In: L = X, E = Y, A = rows
ps_quick_erase:
    ex af,af'
    ld d,l
    ld hl,(ps_background)
    call ps_use_layer
    call ps_first_band
@band:
    ld hl,(ps_layer)
    add hl,de
    push de
    ld c,255                    ; so that LDI and LDD never borrow from B
@lines:
# sweep_line("ldi")
    dec b
    jr z,@below
# sweep_line("ldd")
    djnz @lines
@below:
    pop hl
    ld e,l
    call ps_next_band
    jr @band
