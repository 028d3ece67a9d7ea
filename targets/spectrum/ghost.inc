; Made by phaseshift for spectrum. Edits are lost when it is made again.

ghost_width equ 16
ghost_height equ 16
ghost_frame_count equ 1
ghost_assets_begin:
ghost_phase_table:
    defw ghost_phase_0
    defw ghost_phase_1
    defw ghost_phase_2
    defw ghost_phase_3
    defw ghost_phase_4
    defw ghost_phase_5
    defw ghost_phase_6
    defw ghost_phase_7
ghost_phase_0:
    defb 248,0,31,0,255,0,224,7,7,224,255,0,192,31,3,248
    defb 255,0,128,63,1,252,255,0,128,49,1,140,255,0,0,117
    defb 0,174,255,0,0,113,0,142,255,0,0,127,0,254,255,0
    defb 0,124,0,62,255,0,0,126,0,126,255,0,0,127,0,254
    defb 255,0,0,87,0,250,255,0,0,127,0,254,255,0,0,119
    defb 0,118,255,0,8,66,136,34,255,0,189,0,221,0,255,0
ghost_phase_1:
    defb 252,0,15,0,255,0,240,3,3,240,255,0,224,15,1,252
    defb 255,0,192,31,0,254,255,0,192,24,0,198,255,0,128,58
    defb 0,215,127,0,128,56,0,199,127,0,128,63,0,255,127,0
    defb 128,62,0,31,127,0,128,63,0,63,127,0,128,63,0,255
    defb 127,0,128,43,0,253,127,0,128,63,0,255,127,0,128,59
    defb 0,187,127,0,132,33,68,17,127,0,222,0,238,0,255,0
ghost_phase_2:
    defb 254,0,7,0,255,0,248,1,1,248,255,0,240,7,0,254
    defb 255,0,224,15,0,255,127,0,224,12,0,99,127,0,192,29
    defb 0,107,63,128,192,28,0,99,63,128,192,31,0,255,63,128
    defb 192,31,0,15,63,128,192,31,0,159,63,128,192,31,0,255
    defb 63,128,192,21,0,254,63,128,192,31,0,255,63,128,192,29
    defb 0,221,63,128,194,16,34,136,63,128,239,0,119,0,127,0
ghost_phase_3:
    defb 255,0,3,0,255,0,252,0,0,252,255,0,248,3,0,255
    defb 127,0,240,7,0,255,63,128,240,6,0,49,63,128,224,14
    defb 0,181,31,192,224,14,0,49,31,192,224,15,0,255,31,192
    defb 224,15,0,135,31,192,224,15,0,207,31,192,224,15,0,255
    defb 31,192,224,10,0,255,31,64,224,15,0,255,31,192,224,14
    defb 0,238,31,192,225,8,17,68,31,64,247,0,187,0,191,0
ghost_phase_4:
    defb 255,0,129,0,255,0,254,0,0,126,127,0,252,1,0,255
    defb 63,128,248,3,0,255,31,192,248,3,0,24,31,192,240,7
    defb 0,90,15,224,240,7,0,24,15,224,240,7,0,255,15,224
    defb 240,7,0,195,15,224,240,7,0,231,15,224,240,7,0,255
    defb 15,224,240,5,0,127,15,160,240,7,0,255,15,224,240,7
    defb 0,119,15,96,240,4,136,34,143,32,251,0,221,0,223,0
ghost_phase_5:
    defb 255,0,192,0,255,0,255,0,0,63,63,0,254,0,0,255
    defb 31,192,252,1,0,255,15,224,252,1,0,140,15,96,248,3
    defb 0,173,7,112,248,3,0,140,7,112,248,3,0,255,7,240
    defb 248,3,0,225,7,240,248,3,0,243,7,240,248,3,0,255
    defb 7,240,248,2,0,191,7,208,248,3,0,255,7,240,248,3
    defb 0,187,7,176,248,2,68,17,71,16,253,0,238,0,239,0
ghost_phase_6:
    defb 255,0,224,0,127,0,255,0,128,31,31,128,255,0,0,127
    defb 15,224,254,0,0,255,7,240,254,0,0,198,7,48,252,1
    defb 0,214,3,184,252,1,0,198,3,56,252,1,0,255,3,248
    defb 252,1,0,240,3,248,252,1,0,249,3,248,252,1,0,255
    defb 3,248,252,1,0,95,3,232,252,1,0,255,3,248,252,1
    defb 0,221,3,216,252,1,34,8,35,136,254,0,247,0,119,0
ghost_phase_7:
    defb 255,0,240,0,63,0,255,0,192,15,15,192,255,0,128,63
    defb 7,240,255,0,0,127,3,248,255,0,0,99,3,24,254,0
    defb 0,235,1,92,254,0,0,227,1,28,254,0,0,255,1,252
    defb 254,0,0,248,1,124,254,0,0,252,1,252,254,0,0,255
    defb 1,252,254,0,0,175,1,244,254,0,0,255,1,252,254,0
    defb 0,238,1,236,254,0,17,132,17,68,255,0,123,0,187,0
ghost_assets_end:
    if !defined ps_runtime_with_target_spectrum
    .error first include a runtime made with --target spectrum
    endif
    if !defined ps_runtime_with_phases_8
    .error first include a runtime made with --phases 8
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
ghost_save_size equ 53
ghost_shape:
    defw 16,3
ghost_draw:
    ld bc,ghost_phase_table
ghost_draw_common:
    ld a,h
    or d
    jr nz,ghost_draw_common__clip
    ld a,l
    cp 240
    jr nc,ghost_draw_common__clip
    ld a,e
    cp 177
    ld a,16
    jp c,ps_quick_mask_3
ghost_draw_common__clip:
    ld (ps_phases),bc
    ld bc,ghost_shape
    ld a,1
    jp ps_table_mask
ghost_save:
ghost_save_common:
    ld a,h
    or d
    jr nz,ghost_save_common__clip
    ld a,l
    cp 240
    jr nc,ghost_save_common__clip
    ld a,e
    cp 177
    ld a,48
    jp c,ps_quick_save
ghost_save_common__clip:
    ld (ps_buffer),bc
    ld bc,ghost_shape
    jp ps_save
ghost_erase:
ghost_erase_common:
    ld a,h
    or d
    jr nz,ghost_erase_common__clip
    ld a,l
    cp 240
    jr nc,ghost_erase_common__clip
    ld a,e
    cp 177
    ld a,16
    jp c,ps_quick_erase
ghost_erase_common__clip:
    ld bc,ghost_shape
    jp ps_erase
