
; ps_call(entry, hl, de, bc, a): load the registers from SDCC's stack, and go to the entry (Z80 and Game Boy)
_ps_call:
    ld hl,2
    add hl,sp
# for _, pair in ipairs { "entry", "hl", "de" } do
    ld e,(hl)
    inc hl
    ld d,(hl)
    inc hl
#   if pair ~= "de" then
    push de                     ; ${pair}
#   end
# end
    ld c,(hl)
    inc hl
    ld b,(hl)
    inc hl
    ld a,(hl)
    pop hl
    ret
