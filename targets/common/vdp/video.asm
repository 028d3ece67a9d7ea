# local job, registers = ...
# local vdp = job.machine.vdp
# local DISPLAY = 0x40

; ps_reset_video: set every register, clear video memory and show a blank screen
ps_reset_video:
# if vdp.palette_size then
    in a,($7e)                  ; with no BIOS, the CPU starts before the VDP is ready: see it count to line 176
    cp 176
    jr nz,ps_reset_video
# end
    in a,(${vdp.control})       ; ends any command that was left half written
    ld hl,@registers
    ld d,0
@register:
    ld e,(hl)
    inc hl
    call ps_set_register
    inc d
    ld a,d
    cp ${#registers}
    jr nz,@register
    ld l,0
    ld de,0
    ld bc,$4000
    call ps_vram_fill
# if vdp.palette_size then
    ld de,$c000
    ld bc,${2 * vdp.palette_size}
    call ps_vram_fill
# end
    ld de,${vdp.sprite_table}
    ld l,ps_terminator
    inc c
    call ps_vram_fill
    ld de,${256 + registers[2] + DISPLAY}
    jp ps_set_register
@registers:
    .byte ${table.concat(registers, ",")}
# if vdp.palette_size then

; ps_set_palette: HL = the sprites' palette
ps_set_palette:
    ld de,${0xC000 + (job.machine.kind == "sprites" and vdp.palette_size or 0)}
    ld bc,${vdp.palette_size}
    jp ps_vram_write
# end
# if job.machine.tiles.encoding == "row_colours" then

; ps_load_thirds: copy BC bytes of patterns from HL to DE, and then as many of colours, for each third of the screen
ps_load_thirds:
    push de
    call @table
    pop de
    set 5,d
@table:
    call @third
    call @third
    push bc
    call ps_vram_write
    pop bc
    ret
@third:
    push hl
    push de
    push bc
    call ps_vram_write
    pop bc
    pop de
    pop hl
    ld a,d
    add a,8
    ld d,a
    ret
# end
