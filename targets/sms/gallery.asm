# local show, scenery = ...
# local machine = show.job.machine
    .org 0
gallery_reset:
    di
    im 1
    ld sp,$dff0
    jr gallery_start
    .space ${0x38 - 8}
gallery_interrupt:
    push af
    in a,(${machine.vdp.control})
    pop af
    ei
    ret
    .space ${0x66 - 0x3E}
gallery_pause:
    retn
gallery_start:
    ld hl,0                     ; a cartridge with a mapper gets pages 0, 1 and 2
    ld ($fffc),hl
    ld hl,$0201
    ld ($fffe),hl
    ld a,$9f                    ; the sound chip starts with its four channels on
@silence:
    out ($7f),a
    add a,$20
    jr nc,@silence
    call ps_init
    ld hl,${show.extras[1].label}
    call ps_set_palette
# if machine.kind == "sprites" then
    ld hl,gallery_scenery
    ld de,$c000
    ld bc,${#scenery}
    call ps_vram_write
    ld de,${257 * 32}           ; tile 257 is a dot, and fills the map
    ld l,$80
    inc c
    call ps_vram_fill
    ld de,${machine.vdp.maps[1]}
    ld bc,${32 * 28 * 2}
    ld l,1
    call ps_vram_fill
    jp gallery_show
gallery_scenery:
#   out:bytes(scenery)
# else
    jp gallery_show
# end
# if show.job.options.play then

; The first pad has up, down, left and right from bit 0, low when pressed
gallery_keys:
    in a,($dc)
    cpl
    ld b,4
@key:
    rra
    rl c
    djnz @key
    ld a,c
    ret
# end
