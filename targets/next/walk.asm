# local z80n = select(2, ...).z80n

; ps_walk, ps_walk_in: pass a rectangle's rows to IX, in bands of one 8K page each, through MMU slot 1
; In:  D = line, E = column, B = rows, C = columns (0 for 256); the caller's IX has been pushed
;      for ps_walk_in, A = the screen's first page
; IX is called with B rows at DE, A = 0 and C = D. It moves DE past them, and HL is its own.
ps_walk:
    ld a,(ps_screen)
ps_walk_in:
    push bc
    ld b,a
    xor a
    sub c
    ld (ps_skip),a
# out:template("next/page.asm", "d", "b")
    ld (ps_page),a
# out:template("next/borrow.asm")
    pop bc
    ld a,(ps_page)
@band:
    ${z80n.nextreg(0x51)}
    ld a,d
    and 31
    or 32
    ld d,a
    add a,b
    sub 64
    jr c,@last
    jr z,@last
    push af
    sub b
    neg
    ld b,a
    call ps_enter_row
    pop bc
    ld a,(ps_page)
    inc a
    ld (ps_page),a
    jr @band
@last:
    call ps_enter_row
    pop ix

; ps_page_out: give slot 1 back
ps_page_out:
    ld a,(ps_slot_1)
    ${z80n.nextreg(0x51)}
    ld a,(ps_held)
    or a
    ret z
    xor a
    ld (ps_held),a
    ei
    ret

; The interrupt routine of a 128K ROM runs in slot 1, so it must wait. A = I, which only a ROM sets below $40
ps_hold_rom_interrupts:
    cp $40
    ret nc
    di
    ld a,1
    ld (ps_held),a
    ret

ps_enter_row:
    xor a
    ld c,d
    jp (ix)
