# local job, sizes = ...
# local vdp = job.machine.vdp
# local WRITE = 0x40

; ps_load: send BC strips, from HL on, to their places in video RAM. DE = the bytes in a row of their bank
ps_load:
    push bc
    push hl
    push de
    call ps_take_rectangle
    ld bc,${sizes.command - sizes.rectangle}
    add hl,bc
    ld e,(hl)
    inc hl
    ld d,(hl)
    pop hl
    push hl
    ld c,a
    sbc hl,bc
    ex de,hl
    ld a,${WRITE}
    call ps_transfer
    pop de
    pop hl
    ld bc,${sizes.strip}
    add hl,bc
    pop bc
    dec bc
    ld a,b
    or c
    jr nz,ps_load
    ret

; ps_take_rectangle: read a rectangle of video RAM from HL
; Out: HL is past it; A = the bytes in each of its rows
ps_take_rectangle:
    ld de,ps_source_x
    ld bc,${sizes.rectangle}
    ldir
    ld a,(ps_width)
    dec a
    srl a
    inc a
    ld (ps_row_bytes),a
    ret

; ps_save: In: HL = X, DE = Y, BC = a copy of the footprint's size; the buffer is pushed
ps_save:
    ld a,(ps_screen)
    call ps_cut_footprint
    jr nc,@rectangle
    ld hl,0
    ld (ps_height),hl
@rectangle:
    pop de
    push de
    ld hl,ps_source_x
    ld bc,${sizes.rectangle}
    ldir
    pop hl
    call ps_take_rectangle
    xor a
    jr ps_transfer_buffer

; ps_restore: BC = a buffer that NAME_save has filled
ps_restore:
    ld h,b
    ld l,c
    call ps_take_rectangle
    ld a,${WRITE}
ps_transfer_buffer:
    ld de,0

; ps_transfer: copy between memory and the rectangle that ps_take_rectangle has read
; In: HL = the memory, DE = the bytes to skip there after each row; A = $40 to write video RAM, or 0 to read it
ps_transfer:
    ld (ps_direction),a
    ld (ps_gap),de
    call ps_wait
    ld de,(ps_source_line)
    ld bc,(ps_height)
@rows:
    ld a,b
    or c
    ret z
    push bc
    call @row
    ld bc,(ps_gap)
    add hl,bc
    pop bc
    dec bc
    inc de
    jr @rows
@row:
# out:template("common/z80/interrupts.asm", "off")
    ld a,e
    rla
    ld a,d
    rla
# out:template("msx2/select.asm", vdp, 14)
    ld a,e
    rra
    ld b,a
    ld a,(ps_source_x)
    rra
    out (${vdp.control}),a
    ld a,b
    and $3f
    ld bc,(ps_row_bytes)        ; and ps_direction
    or b
    out (${vdp.control}),a
    bit 6,b
    ld b,c
    ld c,${vdp.data}
    jr nz,@write
    inir
# out:template("common/z80/interrupts.asm", "return")
@write:
    otir
# out:template("common/z80/interrupts.asm", "return")
