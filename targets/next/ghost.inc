; Made by phaseshift for next. Edits are lost when it is made again.

ghost_width equ 16
ghost_height equ 16
ghost_frame_count equ 1
ghost_assets_begin:
ghost_phase_table:
    defw ghost_phase_0
ghost_phase_0:
    defb 0,0,0,0,0,2,2,2,2,2,2,0,0,0,0,0
    defb 0,0,0,2,2,1,1,1,1,1,1,2,2,0,0,0
    defb 0,0,2,1,1,1,1,1,1,1,1,1,1,2,0,0
    defb 0,2,1,1,1,1,1,1,1,1,1,1,1,1,2,0
    defb 0,2,1,1,2,2,2,1,1,2,2,2,1,1,2,0
    defb 2,1,1,1,2,1,2,1,1,2,1,2,1,1,1,2
    defb 2,1,1,1,2,2,2,1,1,2,2,2,1,1,1,2
    defb 2,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2
    defb 2,1,1,1,1,1,2,2,2,2,1,1,1,1,1,2
    defb 2,1,1,1,1,1,1,2,2,1,1,1,1,1,1,2
    defb 2,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2
    defb 2,1,2,1,2,1,1,1,1,1,1,1,1,2,1,2
    defb 2,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2
    defb 2,1,1,1,2,1,1,1,2,1,1,1,2,1,1,2
    defb 2,1,2,2,0,2,1,2,0,2,1,2,0,2,1,2
    defb 0,2,0,0,0,0,2,0,0,0,2,0,0,0,2,0
ghost_assets_end:
    if !defined ps_runtime_with_target_next
    .error first include a runtime made with --target next
    endif
    if !defined ps_runtime_with_blend_mask
    .error first include a runtime made with --blend mask
    endif
    if !defined ps_runtime_with_clip_0_0_256_192
    .error first include a runtime made with --clip 0,0,256,192
    endif
    if !defined ps_runtime_with_draw_table
    .error first include a runtime made with --draw table
    endif
ghost_save_size equ 261
ghost_shape:
    defw 16,16
ghost_draw:
    ld bc,ghost_phase_table
ghost_draw_common:
    ld a,h
    or d
    jr nz,ghost_draw_common__edge
    ld a,l
    cp 241
    jr nc,ghost_draw_common__edge
    ld a,e
    cp 177
    jr nc,ghost_draw_common__edge
    push ix
    ld ix,ps_run_mask+32
    ld h,16
    ld d,16
    jp ps_whole
ghost_draw_common__edge:
    ld (ps_phases),bc
    ld bc,ghost_shape
    ld a,0
    jp ps_table_mask
ghost_save:
ghost_save_common:
    ld (ps_buffer),bc
    ld bc,ghost_shape
    jp ps_save
ghost_erase:
ghost_erase_common:
    ld bc,ghost_shape
    jp ps_erase

ghost_palette_size equ 512
ghost_palette:
    defb 0,0,255,1,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    defb 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
