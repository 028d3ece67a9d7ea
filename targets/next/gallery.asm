# local show, loops, z80n, origin, palette, grid = ...
# -- There are no phases to show, so several copies of each sprite fall on different columns and lines.
# local function still() return require("phaseshift.gallery.scene").still(show, { unit = 8, step = 1 }) end
# local play, label = show.job.options.play, show.banks[1].label
# local FRONT, BACK = 9, 12
    .org ${origin}
gallery_stack:
    .space 128
gallery_start:
    di
    ${z80n.nextreg(0x07, 3)}
    call ps_init
    ld hl,${show.palette_label or "gallery_palette"}
    call ps_set_palette
    ld hl,${FRONT}
    call gallery_paint
    call ps_flip
    ld hl,${BACK}
    call gallery_paint
    jp gallery_run

; Rules a grid on the screen in bank HL
gallery_paint:
    call ps_set_screen
    call ps_clear
    push ix
    ld ix,@line
    ld de,0
    ld bc,192*256
    jp ps_walk
@line:
    ld a,d
    and 15
    ld c,1
    jr z,@pixel
    ld c,16
@pixel:
    ld a,${grid}
    ld (de),a
    ld a,e
    add a,c
    ld e,a
    jr nz,@pixel
    inc d
    djnz @line
    ret

; Shows what has been drawn, once the beam reaches the bottom border
gallery_wait:
    ld bc,$243b
    ld a,$1f
    out (c),a
    inc b
@leave:
    in a,(c)
    cp 192
    jr z,@leave
@reach:
    in a,(c)
    cp 192
    jr nz,@reach
    jp ps_flip
# if play then
#   out:template("spectrum/keys.asm")

; Turns to the hidden screen, takes the sprite off it, and saves what the next draw will cover
gallery_turn:
    ld a,(ps_screen)
    cp ${2 * FRONT}
    ld hl,${FRONT}
    ld bc,gallery_front_buffer
    jr nz,@chosen
    ld l,${BACK}
    ld bc,gallery_back_buffer
@chosen:
    push bc
    push bc
    call ps_set_screen
    pop bc
    call ps_restore
    pop bc
    ld hl,(gallery_x)
    ld de,(gallery_y)
    ld a,(gallery_frame)
    jp ${label}_save
# end

# if not show.palette_label then
gallery_palette:
#   out:bytes(palette)
# end
# show:runtime(out)
# show:sprites(out)

# if play then
gallery_front_buffer:
    .space ${label}_save_size
gallery_back_buffer:
    .space ${label}_save_size
# end
gallery_ram:
    .space ${loops.ram_size}
# loops.write(out, show, play and { before = "call gallery_turn" } or { placements = still() })
