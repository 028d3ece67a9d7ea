# local widest = ...

; ps_stack_N: a masked draw of N columns that reads with POP, and so with interrupts off. In: as ps_locate
# for columns = 1, widest do
ps_stack_${columns}:
    call ps_locate
#   out:template("common/z80/interrupts.asm", "off")
    ld (ps_stack_pointer),sp
    ld sp,hl
    ex de,hl
@row:
#   for column = 1, columns do
    pop de
    ld a,(hl)
    and e
    or d
    ld (hl),a
    ${column < columns and "inc l" or "ld l,c"}
#   end
    inc h
    djnz @row
#   out:template("spectrum/band.asm", "h", "l", "@done", "@row")
@done:
    ld sp,(ps_stack_pointer)
#   out:template("common/z80/interrupts.asm", "return")
# end
