# local job = ...
# local screen = job.machine.screen
# local function put(port, value)
    ld bc,$${("%02x%02x"):format(port, value)}
    out (c),c
# end

; ps_set_mode: set the screen mode and the CRTC, and turn both ROMs off
ps_set_mode:
# put(0x7F, 0x8C + screen.mode)
ps_set_crtc:
    ld hl,ps_crtc_registers
    xor a
@register:
    ld e,(hl)
    inc hl
    call ps_write_crtc
    cp 12
    jr nz,@register
# if screen.gap then
    call ps_flip
; The usual horizontal sync would last to the end of the line, and a type 2 CRTC then gives no vertical sync.
; So it is used only if register 12 can be read back, which on that type it cannot.
#   put(0xBC, 12)
    ld b,$bf
    in a,(c)
    ret z
    ld a,3
    ld e,$8e
    jr ps_write_crtc
# end

; ps_flip: from the next frame, show what was last given to ps_set_screen
ps_flip:
    ld a,(ps_screen+1)
    and $c0
    rrca
    rrca
# if screen.gap then
    or $0d                      ; start $200 bytes in, and run on into the next bank
# end
    ld e,a
    ld a,12
    call ps_write_crtc
    ld e,0

; Writes E to register A, and adds 1 to A
ps_write_crtc:
    ld b,$bc
    out (c),a
    inc b
    out (c),e
    inc a
    ret

ps_crtc_registers:
    .byte ${screen.gap and "63,48,50,$8d,38,0,33,34" or "63,40,46,$8e,38,0,25,30"},0,7,0,0

; ps_set_palette: HL = a Gate Array colour for each pen
ps_set_palette:
    ld bc,$7f00
@pen:
    out (c),c
    ld a,(hl)
    out (c),a
    inc hl
    inc c
    ld a,c
    cp ${job.machine.colours.pens}
    jr nz,@pen
    ret

; ps_wait_frame: wait for the vertical sync to begin. One that is under way does not count.
ps_wait_frame:
    ld b,$f5
@during:
    in a,(c)
    rra
    jr c,@during
@before:
    in a,(c)
    rra
    jr nc,@before
    ret

; ps_joystick: A = the first joystick, with bits 0 to 5 set for up, down, left, right and the two buttons
; ps_keys: A = the keys that are down in line A of the keyboard's matrix
; Keeps: DE, HL
ps_joystick:
    ld a,9
ps_keys:
    or $40
    ld c,a
# out:template("common/z80/interrupts.asm", "off")
    ld a,c
# put(0xF7, 0x82)
# put(0xF4, 14)
# put(0xF6, 0xC0)
# put(0xF6, 0)
# put(0xF7, 0x92)
    dec b
    out (c),a
    ld b,$f4
    in a,(c)
# put(0xF7, 0x82)
    cpl
    pop bc
    bit 2,c                     ; the interrupt state
    ret z
    ei
    ret
