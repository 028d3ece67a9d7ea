# -- Gets ready to page the screen into slot 1, until ps_page_out. Uses AF and BC.
    ld a,i
    jp pe,@known
    ld a,i
@known:
    call pe,ps_hold_rom_interrupts
# out:template("next/read.asm", 0x51)
    ld a,c
    ld (ps_slot_1),a
