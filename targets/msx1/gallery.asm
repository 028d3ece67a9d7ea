# local show, backdrop = ...
# out:template("common/msx/cartridge.asm")
    call ps_init
# if show.job.machine.kind == "tiles" then
    ld de,${0x700 + backdrop}
    call ps_set_register
# else
    ld de,$2000                 ; tile 0 of each third is a light blue dot on dark blue
    ld bc,$1800
    ld l,$54
    call ps_vram_fill
    ld l,$80
#   for third = 0, 2 do
    ld de,${third * 0x800}
    inc c
    call ps_vram_fill
#   end
# end
    jp gallery_show
# if show.job.options.play then out:template("common/msx/keys.asm") end
