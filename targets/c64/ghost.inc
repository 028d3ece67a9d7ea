; Made by phaseshift for c64 mode hires. Edits are lost when it is made again.

ghost_width = 16
ghost_height = 16
ghost_frame_count = 1
ghost_tile_base = 128
ghost_tile_count = 2
ghost_assets_begin:
ghost_tiles:
    !byte 7,224,0,24,24,0,32,4,0,64,2,0,78,114,0,138
    !byte 81,0,142,113,0,128,1,0,131,193,0,129,129,0,128,1
    !byte 0,168,5,0,128,1,0,136,137,0,181,85,0,66,34,0
    !byte 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
    !byte 0,0,0,7,224,0,31,248,0,63,252,0,49,140,0,117
    !byte 174,0,113,142,0,127,254,0,124,62,0,126,126,0,127,254
    !byte 0,87,250,0,127,254,0,119,118,0,66,34,0,0,0,0
    !byte 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
ghost_assets_end:
    !ifndef ps_runtime_with_target_c64 { !error "first include a runtime made with --target c64" }
    !ifndef ps_runtime_with_mode_hires { !error "first include a runtime made with --mode hires" }
    !ifndef ps_runtime_with_sprite_size_24x21 { !error "first include a runtime made with --sprite-size 24x21" }
    !ifndef ps_runtime_with_clip_0_0_320_200 { !error "first include a runtime made with --clip 0,0,320,200" }
    !ifndef ps_runtime_with_draw_table { !error "first include a runtime made with --draw table" }
ghost_load:
    lda #<(ghost_tiles)
    sta ps_source
    lda #>(ghost_tiles)
    sta ps_source+1
    lda #128
    ldx #2
    jmp ps_load
ghost_list:
    !word 24,50,128
    !word 24,50,385
ghost_clipped:
    lda #<(ghost_list)
    ldy #>(ghost_list)
    ldx #2
    jmp ps_draw_pieces
ghost_draw:
    sec
    lda ps_x
    sbc #233
    tay
    lda ps_x+1
    sbc #255
    cpy #87
    sbc #1
    bcs ghost_clipped
    lda ps_y+1
    bne ghost_clipped
    ldx ps_next
    cpx #7
    bcs ghost_clipped
    lda ps_y
    cmp #200
    bcs ghost_clipped
    adc #50
    sta ps_ram+8,x
    sta ps_ram+9,x
    lda ps_x
    adc #24
    sta ps_ram+0,x
    sta ps_ram+1,x
    lda ps_x+1
    adc #0
    sta ps_ram+34,x
    sta ps_ram+35,x
    lda #128
    sta ps_ram+16,x
    lda #129
    sta ps_ram+17,x
    lda #0
    sta ps_ram+24,x
    lda #1
    sta ps_ram+25,x
    txa
    clc
    adc #2
    sta ps_next
    rts
