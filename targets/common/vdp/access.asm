# -- Reaching a TMS9918 or one of its heirs. `vdp` has the ports `data` and `control`, and is `paged` if its
# -- addresses have more than 14 bits.
# -- An interrupt routine may use the VDP too, so each burst sets its own address with interrupts off.
# local vdp = ...
# local BURST = 64
# local function in_bursts(name, send)
${name}:
    ld a,b
    or c
    ret z
    dec bc
    push bc
    ld a,c
    and ${BURST - 1}
    inc a
    ld b,a
    call @burst
    pop bc
    ld a,c
    and ${256 - BURST}
    ld c,a
    jr ${name}
@burst:
#   out:template("common/z80/interrupts.asm", "off")
#   out:template("common/vdp/address.asm", vdp)
    ld a,e
    add a,b
    ld e,a
    adc a,d
    sub e
    ld d,a
#   send()
#   out:template("common/z80/interrupts.asm", "return")
# end

; ps_set_register: D = a VDP register's number, E = its value
; Keeps: BC, DE, HL
ps_set_register:
# out:template("common/z80/interrupts.asm", "off")
    ld a,e
    out (${vdp.control}),a
    ld a,d
    or $80
    out (${vdp.control}),a
# out:template("common/z80/interrupts.asm", "return")
# if not vdp.paged then

; ps_vram_write: copy BC bytes from HL to video RAM at DE, no faster than the VDP takes them on any line
; Out: HL and DE are past the last byte
# in_bursts("ps_vram_write", function()
    ld c,${vdp.data}
@byte:
    outi
# -- Some Game Gears lose bytes that are under 27 T-states apart, and Master System programs run on them too.
    ${vdp.palette_size and "jr" or "jp"} nz,@byte
# end)

; ps_vram_fill: set BC bytes of video RAM at DE to L
; Out: DE is past the last byte. Keeps: HL
# in_bursts("ps_vram_fill", function()
@byte:
    ld a,l
    out (${vdp.data}),a
    djnz @byte
# end)
# end

; ps_wait_frame: wait for the next interrupt or, if interrupts are off, for the VDP's frame flag
; Keeps: BC, DE, HL
ps_wait_frame:
# out:template("common/z80/interrupts.asm", "off")
    pop af
    jp po,@stale
    ei
    halt
    ret
@stale:
    in a,(${vdp.control})
@poll:
    in a,(${vdp.control})
    rlca
    jr nc,@poll
    ret
