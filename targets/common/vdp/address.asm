# -- Makes the VDP's next write go to DE. Interrupts must be off. Uses A.
# local vdp = ...
    ld a,e
    out (${vdp.control}),a
    ld a,d
    or $40
    out (${vdp.control}),a
