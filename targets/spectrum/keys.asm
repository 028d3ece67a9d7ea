
; Q, A, O and P, or a Kempston joystick
gallery_keys:
    in a,($1f)
    ld c,a
    cp 32
    jr c,@keyboard
    ld c,0                      ; no interface: the bus floats
@keyboard:
    ld a,$fb
    in a,($fe)
    rra
    rl b
    ld a,$fd
    in a,($fe)
    rra
    rl b
    ld a,$df
    in a,($fe)
    sla b
    sla b
    and 3
    or b
    cpl
    or c
    ret
