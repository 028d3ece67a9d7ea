# -- Reads a NextReg into C, using A and B. It tries again if an interrupt routine has selected another meanwhile.
# local register = ...
# local name = ("@read_%x"):format(register)
${name}:
    ld bc,$243b
    ld a,${register}
    out (c),a
    inc b
    in c,(c)
    ld a,$24
    in a,($3b)
    cp ${register}
    jr nz,${name}
