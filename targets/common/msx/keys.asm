# local GTSTCK = 0xD5

; The cursor keys, or else the first joystick. The BIOS reads them, and turns interrupts on
gallery_keys:
    xor a
    call ${GTSTCK}
    or a
    jr nz,@read
    inc a
    call ${GTSTCK}
@read:
    ld e,a
    ld d,0
    ld hl,@ways
    add hl,de
    ld a,(hl)
    ret
@ways:
    .byte 0,8,9,1,5,4,6,2,10    ; none, and then clockwise from up
