; Made by phaseshift for msx2. Edits are lost when it is made again.

ghost_width equ 16
ghost_height equ 16
ghost_frame_count equ 1
ghost_assets_begin:
ghost_phase_table:
    defw ghost_phase_0
ghost_phase_0:
    defb 0,0,2,34,34,32,0,0,0,2,33,17,17,18,32,0
    defb 0,33,17,17,17,17,18,0,2,17,17,17,17,17,17,32
    defb 2,17,34,33,18,34,17,32,33,17,33,33,18,18,17,18
    defb 33,17,34,33,18,34,17,18,33,17,17,17,17,17,17,18
    defb 33,17,17,34,34,17,17,18,33,17,17,18,33,17,17,18
    defb 33,17,17,17,17,17,17,18,33,33,33,17,17,17,18,18
    defb 33,17,17,17,17,17,17,18,33,17,33,17,33,17,33,18
    defb 33,34,2,18,2,18,2,18,2,0,0,32,0,32,0,32
ghost_assets_end:
    if !defined ps_runtime_with_target_msx2
    .error first include a runtime made with --target msx2
    endif
    if !defined ps_runtime_with_blend_mask
    .error first include a runtime made with --blend mask
    endif
    if !defined ps_runtime_with_clip_0_0_256_212
    .error first include a runtime made with --clip 0,0,256,212
    endif
    if !defined ps_runtime_with_draw_table
    .error first include a runtime made with --draw table
    endif
ghost_tile_base equ 724
ghost_tile_count equ 16
ghost_strips:
    defw 0,724,16,16
    defb 0,0,$98
    defw ghost_phase_0+0
ghost_load:
    ld hl,ghost_strips
    ld de,8
    ld bc,1
    jp ps_load
ghost_draw:
    ld bc,ghost_strips
ghost_draw_common:
    ld a,h
    or d
    jr nz,ghost_clipped
    ld a,l
    cp 241
    jr nc,ghost_clipped
    ld a,e
    cp 197
    jr nc,ghost_clipped
    jp ps_draw_whole
ghost_clipped:
    jp ps_draw_clipped
ghost_save_size equ 152
ghost_footprint:
    defw 0,0,18,16
    defb 0,0,$d0
ghost_save:
ghost_save_common:
    push bc
    ld bc,ghost_footprint
    jp ps_save
ghost_erase:
ghost_erase_common:
    ld bc,ghost_footprint
    jp ps_erase

ghost_palette_size equ 32
ghost_palette:
    defb 0,0,119,7,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
