# local job, position = ...

; ps_whole: start a draw that needs no clipping
; In: HL = X, DE = Y, BC = the phase table; IX, IY and the stack as for the unrolled row
ps_whole:
    ld a,l
# out:template("common/z80/phase.asm", job)
    add a,c
    ld c,a
    adc a,b
    sub c
    ld b,a
# out:code(position.column(job.machine.unit_pixels))
    ld h,b
    ld l,c
    call ps_locate
    ld a,(hl)
    inc hl
    ld h,(hl)
    ld l,a
    ld bc,0
    ld (ps_gap),bc
    jp (ix)
