; Made by phaseshift for gbc mode sprites. Edits are lost when it is made again.
IF !DEF(@)
SECTION "ghost_width", ROM0, ALIGN[0]
ENDC

DEF ghost_width EQU 16
DEF ghost_height EQU 16
DEF ghost_frame_count EQU 1
DEF ghost_tile_base EQU 0
DEF ghost_tile_count EQU 3
ghost_assets_begin:
ghost_tiles:
    db 7,0,24,7,32,31,64,63,78,49,138,117,142,113,128,127
    db 131,124,129,126,128,127,168,87,128,127,136,119,181,66,66,0
    db 193,62,129,126,1,254,5,250,1,254,137,118,85,34,34,0
ghost_assets_end:
    ASSERT ps_runtime_with_target_gbc >= 0, "first include a runtime made with --target gbc"
    ASSERT ps_runtime_with_mode_sprites >= 0, "first include a runtime made with --mode sprites"
    ASSERT ps_runtime_with_sprite_size_8x8 >= 0, "first include a runtime made with --sprite-size 8x8"
    ASSERT ps_runtime_with_clip_0_0_160_144 >= 0, "first include a runtime made with --clip 0,0,160,144"
    ASSERT ps_runtime_with_draw_table >= 0, "first include a runtime made with --draw table"
ghost_load:
    ld c,0
    ld hl,ghost_tiles+0
    ld de,$8000
    ld b,3
    call ps_load_tiles
    ld hl,ghost_load__palettes
    ld c,$6a
    jp ps_load_palettes
ghost_load__palettes:
    db 128,0,0,0,0,255,127,0,0
    db 0
ghost_list_1:
    dw 7,6
    db 0,0,0,0
    db 0,8,0,32
    db 8,0,1,0
    db 8,8,2,0
    db 255
ghost_clipped:
    ld bc,ghost_list_1
    jp ps_draw_pieces
ghost_draw:
    ld a,h
    or d
    jr nz,ghost_clipped
    ld a,l
    cp 152
    jr nc,ghost_clipped
    ld a,e
    cp 136
    jr nc,ghost_clipped
    ld a,[ps_ram]
    cp 145
    jr nc,ghost_clipped
    ld b,l
    ld l,a
    ld h,HIGH(ps_ram+258)
    ld a,e
    add a,16
    ld e,a
    ld [hl+],a
    ld a,b
    add a,8
    ld b,a
    ld [hl+],a
    xor a
    ld [hl+],a
    ld [hl+],a
    ld a,e
    ld [hl+],a
    ld a,b
    add a,8
    ld c,a
    ld [hl+],a
    xor a
    ld [hl+],a
    ld a,32
    ld [hl+],a
    ld a,e
    add a,8
    ld e,a
    ld [hl+],a
    ld a,b
    ld [hl+],a
    ld a,1
    ld [hl+],a
    xor a
    ld [hl+],a
    ld a,e
    ld [hl+],a
    ld a,c
    ld [hl+],a
    ld a,2
    ld [hl+],a
    xor a
    ld [hl+],a
    ld a,l
    ld [ps_ram],a
    ret

DEF ghost_palette_size EQU 8
ghost_palette:
    db 0,0,0,0,255,127,0,0
EXPORT ghost_width
EXPORT ghost_height
EXPORT ghost_frame_count
EXPORT ghost_tile_base
EXPORT ghost_tile_count
EXPORT ghost_assets_begin
EXPORT ghost_tiles
EXPORT ghost_assets_end
EXPORT ghost_load
EXPORT ghost_list_1
EXPORT ghost_clipped
EXPORT ghost_draw
EXPORT ghost_palette_size
EXPORT ghost_palette
