# -- A band at a time, since within one both screens step by 256.
@band:
    ld hl,(ps_layer)
    add hl,de
    ld a,b
@line:
    push hl
    push de
    ld bc,(ps_columns)
    ldir
    pop de
    pop hl
    inc h
    inc d
    dec a
    jp nz,@line
    call ps_next_band
    jr @band
