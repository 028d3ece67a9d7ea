# local show, map, scenery = ...
# local job = show.job
# local screen = job.machine.screen
    .org ${map.origin}
gallery_start:
    di                          ; for good, so that the firmware never runs again
    ld sp,${map.origin}
    ld bc,$fa7e                 ; it would have stopped the disc's motor
    xor a
    out (c),a
    call ps_init
    call ps_set_mode
    ld hl,${show.palette_label or "gallery_palette"}
    call ps_set_palette
    ld bc,$7f10                 ; a black border
    out (c),c
    ld c,$54
    out (c),c
    ld hl,gallery_scenery
    call gallery_paint
# if job.options.behind then
    ld hl,${map.foreground}
    call ps_set_foreground
    call ps_set_screen
    ld hl,gallery_posts
    call gallery_paint
    ld hl,${screen.address}
    call ps_set_screen
# end
    jp gallery_run

; Covers the screen with the two patterns at HL
gallery_paint:
    ld de,${screen.height - 1}
@line:
    push de
    push hl
    ld a,e
    and 3
    jr z,@chosen
    ld bc,16
    add hl,bc
@chosen:
    xor a
    call ps_locate
    push de
    ld bc,16
    ldir
    pop hl
    ld c,${screen.columns - 16}
    ldir
    pop hl
    pop de
    dec de
    bit 7,d
    jr z,@line
    ret

# if not show.palette_label then
gallery_palette:
#   out:bytes(scenery.registers)
# end
gallery_scenery:
# out:bytes(scenery.screen)
# if job.options.behind then
gallery_posts:
#   out:bytes(scenery.foreground)
# end

# if not job.options.play then
gallery_wait:
    jp ps_wait_frame
# else
gallery_wait:
    call ps_wait_frame
#   out:template("common/z80/beam.asm", show.banks[1], screen.height / 2, screen.gap and 40 or 72, 14)
    ret

; The joystick or the cursor keys
gallery_keys:
    xor a
    call ps_keys
    ld d,a
    ld a,1
    call ps_keys
    ld e,a
    call ps_joystick
    ld h,a
    xor a
#   for _, way in ipairs { { 0, "0,d" }, { 1, "2,d" }, { 2, "0,e" }, { 3, "1,d" } } do
    add a,a
    bit ${way[1]},h
    jr nz,@held_${way[1]}
    bit ${way[2]}
    jr z,@read_${way[1]}
@held_${way[1]}:
    inc a
@read_${way[1]}:
#   end
    ret
# end

# show:runtime(out)
# show:sprites(out)

# if job.options.play then
gallery_buffer:
    .space ${show.banks[1].label}_save_size
# end
