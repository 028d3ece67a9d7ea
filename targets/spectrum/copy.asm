# -- Save and restore for one width, with the eight lines of a cell unrolled.
# local columns, kind = ...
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
# copy("d", "e")
