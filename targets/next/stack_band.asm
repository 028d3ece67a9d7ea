
; ps_stack_band: a band for ps_walk, with SP in the sprite
; In: ps_run = where to enter a run of POPs
ps_stack_band:
# out:template("common/z80/interrupts.asm", "off")
    ld (ps_stack_pointer),sp
    ld sp,hl
    ex de,hl
    ld c,l
    ld ix,(ps_run)
    jp (ix)
ps_stack_done:
    ex de,hl
    ld hl,0
    add hl,sp
    ld sp,(ps_stack_pointer)
    ld ix,ps_stack_band
# out:template("common/z80/interrupts.asm", "return")
