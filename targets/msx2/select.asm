# -- Writes A to a register of the VDP. Interrupts must be off. Keeps the flags.
# local vdp, register = ...
    out (${vdp.control}),a
    ld a,${0x80 + register}
    out (${vdp.control}),a
