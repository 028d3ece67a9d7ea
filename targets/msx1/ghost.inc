; Made by phaseshift for msx1 mode tiles. Edits are lost when it is made again.

ghost_width equ 16
ghost_height equ 16
ghost_frame_count equ 1
ghost_columns equ 2
ghost_rows equ 2
ghost_tile_base equ 1
ghost_tile_count equ 4
ghost_assets_begin:
ghost_tiles:
    defb 7,7,31,63,49,117,113,127,224,224,248,252,140,174,142,254
    defb 124,126,127,87,127,119,66,66,62,126,254,250,254,118,34,34
ghost_colours:
    defb 16,241,241,241,241,241,241,241,16,241,241,241,241,241,241,241
    defb 241,241,241,241,241,241,241,16,241,241,241,241,241,241,241,16
ghost_phase_table:
    defw ghost_phase_0_0
ghost_phase_0_0:
    defb 1,2,3,4
ghost_assets_end:
    if !defined ps_runtime_with_target_msx1
    .error first include a runtime made with --target msx1
    endif
    if !defined ps_runtime_with_mode_tiles
    .error first include a runtime made with --mode tiles
    endif
    if !defined ps_runtime_with_clip_0_0_256_192
    .error first include a runtime made with --clip 0,0,256,192
    endif
    if !defined ps_runtime_with_draw_table
    .error first include a runtime made with --draw table
    endif
ghost_load:
    ld hl,ghost_tiles
    ld de,8
    ld bc,32
    jp ps_load_thirds
ghost_shape:
    defw 2,2
ghost_draw:
    ld bc,ghost_phase_table
ghost_draw_common:
    ld (ps_cells),bc
    ld bc,ghost_shape
    jp ps_draw_cells
ghost_save_size equ 8
ghost_save:
ghost_save_common:
    ld (ps_cells),bc
    ld bc,ghost_shape
    jp ps_save_cells
