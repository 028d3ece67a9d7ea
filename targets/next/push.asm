# local z80n = ...

; ps_push: call the routine at DE with HL = pixel L of line H, whose page and the next are in slots 0 and 1
ps_push:
# out:template("common/z80/interrupts.asm", "off")
    ld bc,$243b
    ld a,$50
    out (c),a
    inc b
    in a,(c)
    push af
    dec b
    ld a,$51
    out (c),a
    inc b
    in a,(c)
    push af
    ld a,(ps_screen)
    ld b,a
# out:template("next/page.asm", "h", "b")
    ${z80n.nextreg(0x50)}
    inc a
    ${z80n.nextreg(0x51)}
    ld a,h
    and 31
    ld h,a
    ld bc,@drawn
    push bc
    push de
    ret
@drawn:
    pop af
    ${z80n.nextreg(0x51)}
    pop af
    ${z80n.nextreg(0x50)}
# out:template("common/z80/interrupts.asm", "return")
