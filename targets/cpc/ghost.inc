; Made by phaseshift for cpc mode 1. Edits are lost when it is made again.

ghost_width equ 16
ghost_height equ 16
ghost_frame_count equ 1
ghost_assets_begin:
ghost_phase_table:
    defw ghost_phase_0
    defw ghost_phase_1
    defw ghost_phase_2
    defw ghost_phase_3
ghost_phase_0:
    defb 255,0,136,0,17,0,255,0,255,0,238,0,0,112,0,224
    defb 119,0,255,0,204,16,0,240,0,240,51,128,255,0,136,48
    defb 0,240,0,240,17,192,255,0,136,48,0,16,0,128,17,192
    defb 255,0,0,112,0,80,0,160,0,224,255,0,0,112,0,16
    defb 0,128,0,224,255,0,0,112,0,240,0,240,0,224,255,0
    defb 0,112,0,192,0,48,0,224,255,0,0,112,0,224,0,112
    defb 0,224,255,0,0,112,0,240,0,240,0,224,255,0,0,80
    defb 0,112,0,240,0,160,255,0,0,112,0,240,0,240,0,224
    defb 255,0,0,112,0,112,0,112,0,96,255,0,0,64,136,32
    defb 136,32,136,32,255,0,187,0,221,0,221,0,221,0,255,0
ghost_phase_1:
    defb 255,0,204,0,0,0,255,0,255,0,255,0,0,48,0,240
    defb 51,0,255,0,238,0,0,240,0,240,17,192,255,0,204,16
    defb 0,240,0,240,0,224,255,0,204,16,0,128,0,192,0,96
    defb 255,0,136,48,0,160,0,208,0,112,119,0,136,48,0,128
    defb 0,192,0,112,119,0,136,48,0,240,0,240,0,240,119,0
    defb 136,48,0,224,0,16,0,240,119,0,136,48,0,240,0,48
    defb 0,240,119,0,136,48,0,240,0,240,0,240,119,0,136,32
    defb 0,176,0,240,0,208,119,0,136,48,0,240,0,240,0,240
    defb 119,0,136,48,0,176,0,176,0,176,119,0,136,32,68,16
    defb 68,16,68,16,119,0,221,0,238,0,238,0,238,0,255,0
ghost_phase_2:
    defb 255,0,238,0,0,0,119,0,255,0,255,0,136,16,0,240
    defb 17,128,255,0,255,0,0,112,0,240,0,224,255,0,238,0
    defb 0,240,0,240,0,240,119,0,238,0,0,192,0,96,0,48
    defb 119,0,204,16,0,208,0,96,0,176,51,128,204,16,0,192
    defb 0,96,0,48,51,128,204,16,0,240,0,240,0,240,51,128
    defb 204,16,0,240,0,0,0,240,51,128,204,16,0,240,0,144
    defb 0,240,51,128,204,16,0,240,0,240,0,240,51,128,204,16
    defb 0,80,0,240,0,224,51,128,204,16,0,240,0,240,0,240
    defb 51,128,204,16,0,208,0,208,0,208,51,128,204,16,34,0
    defb 34,128,34,128,51,128,238,0,255,0,119,0,119,0,119,0
ghost_phase_3:
    defb 255,0,255,0,0,0,51,0,255,0,255,0,204,0,0,240
    defb 0,192,255,0,255,0,136,48,0,240,0,240,119,0,255,0
    defb 0,112,0,240,0,240,51,128,255,0,0,96,0,48,0,16
    defb 51,128,238,0,0,224,0,176,0,80,17,192,238,0,0,224
    defb 0,48,0,16,17,192,238,0,0,240,0,240,0,240,17,192
    defb 238,0,0,240,0,128,0,112,17,192,238,0,0,240,0,192
    defb 0,240,17,192,238,0,0,240,0,240,0,240,17,192,238,0
    defb 0,160,0,240,0,240,17,64,238,0,0,240,0,240,0,240
    defb 17,192,238,0,0,224,0,224,0,224,17,192,238,0,17,128
    defb 17,64,17,64,17,64,255,0,119,0,187,0,187,0,187,0
ghost_assets_end:
    if !defined ps_runtime_with_target_cpc
    .error first include a runtime made with --target cpc
    endif
    if !defined ps_runtime_with_mode_1
    .error first include a runtime made with --mode 1
    endif
    if !defined ps_runtime_with_phases_4
    .error first include a runtime made with --phases 4
    endif
    if !defined ps_runtime_with_blend_mask
    .error first include a runtime made with --blend mask
    endif
    if !defined ps_runtime_with_clip_0_0_320_200
    .error first include a runtime made with --clip 0,0,320,200
    endif
    if !defined ps_runtime_with_draw_table
    .error first include a runtime made with --draw table
    endif
ghost_save_size equ 85
ghost_shape:
    defw 16,5
ghost_draw:
    ld bc,ghost_phase_table
ghost_draw_common:
    ld a,l
    sub 48
    ld a,h
    sbc a,1
    jr nc,ghost_draw_common__edge
    ld a,e
    cp 185
    jr nc,ghost_draw_common__edge
    ld a,d
    or a
    jr nz,ghost_draw_common__edge
    push ix
    push iy
    ld ix,ps_row_mask-34
    ld iy,1040
    jp ps_whole
ghost_draw_common__edge:
    ld (ps_phases),bc
    ld bc,ghost_shape
    ld a,1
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

ghost_palette_size equ 4
ghost_palette:
    defb 84,75,84,84
