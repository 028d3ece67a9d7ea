# local job = ...
; ps_choose_frame: go to entry A of the table at BC. Keeps HL and DE
ps_choose_frame:
    push hl
    ld l,a
    ld h,0
    add hl,hl
    add hl,bc
    ld a,(hl+)
    ld b,(hl)
    ld c,a
    pop hl
    push bc
    ret
# if job.options.logical then
# local core, screen = require("phaseshift.core"), job.machine.screen

; ps_from_logical: B, C in logical units to HL, DE in pixels. Keeps A
ps_from_logical:
    ld l,c
    ld h,0
    add hl,hl
    ld de,${core.logical_pixel(0, screen.height, 2) % 65536}
    add hl,de
    ld d,h
    ld e,l
    ld l,b
    ld h,0
    add hl,hl
    ld bc,${core.logical_pixel(0, screen.width, 2) % 65536}
    add hl,bc
    ret
# end
