# -- The start of an MSX cartridge. The program follows it, with interrupts off and all of its ROM paged in.
# local ENASLT, RSLREG, EXPTBL = 0x24, 0x138, 0xFCC1
    .org $4000
    .byte 65,66                 ; AB
    .word gallery_start
    .space 12
gallery_start:
    di
    ld sp,$f380
    call ${RSLREG}              ; the BIOS pages in only the first 16K: find its slot
    rrca
    rrca
    and 3
    ld c,a
    ld b,0
    ld hl,${EXPTBL}
    add hl,bc
    ld a,(hl)
    and $80
    or c
    ld c,a
    inc hl
    inc hl
    inc hl
    inc hl
    ld a,(hl)
    and $0c
    or c
    ld h,$80
    call ${ENASLT}
