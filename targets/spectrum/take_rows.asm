# -- Takes up to B of the A rows that are left: B = those taken, A' = the rest.
    sub b
    jr nc,@whole
    add a,b
    ld b,a
    xor a
@whole:
    ex af,af'
