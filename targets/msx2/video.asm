# local job, _, command = ...
# local vdp = job.machine.vdp
# local RG9SAV = 0xFFE8
# -- No command, status 0, display off, SCREEN 5, page 0, border 0, opaque pen 0 and no sprites, no scroll
# local REGISTERS = { "0,46", "0,15", "$20,1", "6,0", "$1f,2", "0,7", "$2a,8", "0,23" }

; ps_reset_video: set up SCREEN 5 with 212 lines, clear the three pages, and show page 0 and draw in it
ps_reset_video:
    ld hl,@registers
    ld b,${#REGISTERS}
@register:
    ld e,(hl)
    inc hl
    ld d,(hl)
    inc hl
    call ps_set_register
    djnz @register
    ld a,(${RG9SAV})            ; 50 or 60 Hz, as the BIOS chose
    and 2
    or $80
    ld e,a
    ld d,9
    call ps_set_register
    ld hl,ps_page_2
    ld (ps_screen),hl           ; and ps_background
    ld de,0
    ld bc,@pages
    call ps_command
    call ps_wait
    ld de,$0160
    jp ps_set_register
@registers:
    .byte ${table.concat(REGISTERS, ",")}
@pages:
# out:code(command.text(command.FILL, { width = 256, height = job.machine.hidden_lines.first }))

; ps_set_palette: HL = the two bytes of each of the 16 pens
ps_set_palette:
# out:template("common/z80/interrupts.asm", "off")
    xor a
# out:template("msx2/select.asm", vdp, 16)
    ld bc,${32 * 256 + vdp.palette}
    otir
# out:template("common/z80/interrupts.asm", "return")

; ps_swap: ps_flip, and then draw in the other of pages 0 and 1
ps_swap:
    call ps_flip
    ld a,(ps_screen)
    xor 1
    ld h,a

; ps_set_screen: HL = the page to draw in, such as ps_page_1
ps_set_screen:
    ld a,h
    ld (ps_screen),a
    ret

; ps_set_background: HL = the page that holds a clean copy of the screen
ps_set_background:
    ld a,h
    ld (ps_background),a
    ret

; ps_flip: wait for the last command and then for the vertical blank, and show the page that is drawn in
ps_flip:
    call ps_wait
    call ps_wait_frame
    ld a,(ps_screen)
    rrca
    rrca
    rrca
    or $1f
    ld e,a
    ld d,2
    jp ps_set_register
