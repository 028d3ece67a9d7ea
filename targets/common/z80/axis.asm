
; ps_clip_axis: cut a run of columns or rows to a window that starts at 0
; In:  HL = start, signed; BC = length, from 1; DE = the window's length less 1
; Out: carry if none is left; else HL = first visible, BC = how many, DE = how many were skipped before it
ps_clip_axis:
    bit 7,h
    jr nz,@before
@within:
    ex de,hl
    or a
    sbc hl,de
    ret c
    sbc hl,bc
    jr nc,@fits
    add hl,bc
    inc hl
    ld b,h
    ld c,l
@fits:
    ex de,hl
    xor a
    ld d,a
    ld e,a
    ret
@before:
    push hl
    dec bc
    add hl,bc
    ccf
    inc hl
    ld b,h
    ld c,l
    ld hl,0
    call nc,@within
    pop de
    ret c
    sub e
    ld e,a
    sbc a,a
    sub d
    ld d,a
    or a
    ret
