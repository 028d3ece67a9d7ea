# -- From D = X and E = Y, both on the screen, to DE = their byte. C is left as E is.
# --   D = screen + (0 0 0 y7 y6 y2 y1 y0)    E = y5 y4 y3 x7 x6 x5 x4 x3
    ld a,d
    rlca
    rlca
    rlca
    xor e
    and $c7
    xor e
    rlca
    rlca
    ld c,a
    ld a,e
    rra
    rra
    rra
    xor e
    and $f8
    xor e
    and $1f
    ld d,a
    ld a,(ps_screen+1)
    add a,d
    ld d,a
    ld e,c
