# local show, map, loops = ...
# local job = show.job
# local has_pillars = job.options.play or job.options.behind
# -- Fills 6,144 bytes from HL with what `choose` leaves in A.
# local function fill(choose)
    ld bc,6144
@byte:
#   choose()
    ld (hl),a
    cpi
    jp pe,@byte
# end
# local function if_pillar()
    ld a,l
    and 6
    cp 4
# end
    .org ${map.origin}
gallery_start:
    di
    ld sp,${map.handler}
    ld hl,${map.vectors}        ; an interrupt routine of its own, so that no ROM matters
    ld de,${map.vectors + 1}
    ld bc,256
    ld (hl),${map.handler % 256}
    ld a,h
    ld i,a
    ldir
    ld hl,$c9fb                 ; ei, ret
    ld (${map.handler}),hl
    im 2
    xor a
    out ($fe),a
    call ps_init
gallery_paint:
    ld hl,$4000
# fill(function()
    ld de,gallery_patterns
#   if has_pillars then
#     if_pillar()
    jr nz,@chosen
    ld de,gallery_patterns+8
@chosen:
#   end
    ld a,h
    and 7
    add a,e
    ld e,a
    adc a,d
    sub e
    ld d,a
    ld a,(de)
# end)
    ld (hl),$4f                 ; bright white on blue
    ld de,$5801
    ld bc,767
    ldir
# if job.options.behind then
gallery_mask_pillars:
    ld hl,${map.foreground}
    call ps_set_foreground
#   fill(function()
#     if_pillar()
    ld a,255
    jr z,@chosen
    xor a
@chosen:
#   end)
# end
    ei
    jp gallery_run

; A cell of dots, and a cell of bricks
gallery_patterns:
    .byte $88,0,0,0,$22,0,0,0
    .byte $fe,$fe,$fe,0,$ef,$ef,$ef,0

gallery_wait:
    halt
# -- Restoring, saving and drawing a byte of the footprint take up to two thirds of a line.
# local bank, LINES_ABOVE = show.banks[1], 64
# local lines = math.ceil((math.ceil(bank.width / 8) + 1) * bank.height * 2 / 3)
# if job.options.play and lines > LINES_ABOVE then
#   out:template("common/z80/beam.asm", bank, math.min(lines - LINES_ABOVE, 192), LINES_ABOVE, 16)
# end
    ret
# if job.options.play then
#   out:template("spectrum/keys.asm")
# end

# show:runtime(out)
# show:sprites(out)

# if job.options.play then
gallery_buffer:
    .space ${show.banks[1].label}_save_size
# end
gallery_ram:
    .space ${loops.ram_size}
# loops.write(out, show, { buffer = "gallery_buffer" })
