# local show, command, palette, loops_ram = ...
# local play, height = show.job.options.play, show.job.machine.screen.height
# local CLEAN, ink = 512, show.is_starter and 0x11 or 0xFF
# -- Two squares, copies that overlap so as to repeat them across and then down, and a copy for each screen
# local square = show.is_starter and { width = 2, height = 1 } or { width = 8, height = 8 }
# local page = { line = CLEAN, width = 256, height = height }
# local SCENERY = {
#   { 8, CLEAN, command.text(command.FILL, square, ink) },
#   { 0, CLEAN + 8, command.text(command.FILL, square, ink) },
#   { 16, CLEAN, command.text(command.COPY, { line = CLEAN, width = 240, height = 16 }) },
#   { 0, CLEAN + 16, command.text(command.COPY, { line = CLEAN, width = 256, height = height - 16 }) },
#   { 0, 0, command.text(command.COPY, page) },
#   { 0, 256, command.text(command.COPY, page) },
# }
# -- A copy of the variables from gallery_frame to gallery_y is kept for each of the last two pictures.
# local PLACE = 7
gallery_newer = gallery_ram+${loops_ram}
gallery_older = gallery_newer+${PLACE}

gallery_set_up:
    call ps_init
    ld hl,${show.palette_label or "@palette"}
    call ps_set_palette
# for index, step in ipairs(SCENERY) do
    ld l,${step[1]}
    ld de,${step[2]}
    ld bc,@scenery_${index}
    call ps_command
# end
# if play then
    ld hl,gallery_newer
    ld b,${2 * PLACE}
@forget:
    ld (hl),0
    inc hl
    djnz @forget
    ld hl,ps_page_1
    call ps_set_screen
# end
    jp gallery_show
# if not show.palette_label then
@palette:
#   out:bytes(palette)
# end
# for index, step in ipairs(SCENERY) do
@scenery_${index}:
#   out:code(step[3])
# end
# if play then

; Erases the sprite that this page showed, and notes where the next will be
gallery_erase:
    ld a,(gallery_older)
    ld hl,(gallery_older+3)
    ld de,(gallery_older+5)
    call ${show.banks[1].label}_erase
    ld hl,gallery_newer
    ld de,gallery_older
    ld bc,${PLACE}
    ldir
    ld hl,gallery_frame
    ld de,gallery_newer
    ld c,${PLACE}
    ldir
    ret
#   out:template("common/msx/keys.asm")
# end
