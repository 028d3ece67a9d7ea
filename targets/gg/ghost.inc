; Made by phaseshift for gg mode sprites. Edits are lost when it is made again.

ghost_width equ 16
ghost_height equ 16
ghost_frame_count equ 1
ghost_tile_base equ 0
ghost_tile_count equ 4
ghost_assets_begin:
ghost_tiles:
    defb 0,7,0,0,7,24,0,0,31,32,0,0,63,64,0,0
    defb 49,78,0,0,117,138,0,0,113,142,0,0,127,128,0,0
    defb 0,224,0,0,224,24,0,0,248,4,0,0,252,2,0,0
    defb 140,114,0,0,174,81,0,0,142,113,0,0,254,1,0,0
    defb 124,131,0,0,126,129,0,0,127,128,0,0,87,168,0,0
    defb 127,128,0,0,119,136,0,0,66,181,0,0,0,66,0,0
    defb 62,193,0,0,126,129,0,0,254,1,0,0,250,5,0,0
    defb 254,1,0,0,118,137,0,0,34,85,0,0,0,34,0,0
ghost_assets_end:
    if !defined ps_runtime_with_target_gg
    .error first include a runtime made with --target gg
    endif
    if !defined ps_runtime_with_mode_sprites
    .error first include a runtime made with --mode sprites
    endif
    if !defined ps_runtime_with_sprite_size_8x8
    .error first include a runtime made with --sprite-size 8x8
    endif
    if !defined ps_runtime_with_clip_0_0_160_144
    .error first include a runtime made with --clip 0,0,160,144
    endif
    if !defined ps_runtime_with_draw_table
    .error first include a runtime made with --draw table
    endif
ghost_load:
    ld hl,ghost_tiles
    ld de,0
    ld bc,128
    jp ps_vram_write
ghost_list:
    defb 4
    defb 7,0,7,0,0
    defb 7,0,15,0,1
    defb 15,0,7,0,2
    defb 15,0,15,0,3
ghost_clipped:
    ld bc,ghost_list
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
    ld a,(ps_next)
    sub low(ps_shadow)
    cp 181
    jr nc,ghost_clipped
    ld c,l
    ld hl,(ps_next)
    ld a,e
    add a,23
    ld (hl),a
    ld e,a
    inc hl
    ld a,c
    add a,48
    ld (hl),a
    ld c,a
    inc hl
    ld (hl),0
    inc hl
    ld (hl),e
    inc hl
    ld a,c
    add a,8
    ld (hl),a
    ld b,a
    inc hl
    ld (hl),1
    inc hl
    ld a,e
    add a,8
    ld (hl),a
    ld e,a
    inc hl
    ld (hl),c
    inc hl
    ld (hl),2
    inc hl
    ld (hl),e
    inc hl
    ld (hl),b
    inc hl
    ld (hl),3
    inc hl
    ld (ps_next),hl
    ret

ghost_palette_size equ 32
ghost_palette:
    defb 0,0,255,15,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
