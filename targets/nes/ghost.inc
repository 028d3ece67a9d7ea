; Made by phaseshift for nes. Edits are lost when it is made again.

ghost_width = 16
ghost_height = 16
ghost_frame_count = 1
ghost_tile_base = 0
ghost_tile_count = 3
ghost_assets_begin:
ghost_tiles:
    !byte 7,24,32,64,78,138,142,128,0,7,31,63,49,117,113,127
    !byte 131,129,128,168,128,136,181,66,124,126,127,87,127,119,66,0
    !byte 193,129,1,5,1,137,85,34,62,126,254,250,254,118,34,0
ghost_assets_end:
    !ifndef ps_runtime_with_target_nes { !error "first include a runtime made with --target nes" }
    !ifndef ps_runtime_with_sprite_size_8x8 { !error "first include a runtime made with --sprite-size 8x8" }
    !ifndef ps_runtime_with_clip_0_0_256_240 { !error "first include a runtime made with --clip 0,0,256,240" }
    !ifndef ps_runtime_with_draw_table { !error "first include a runtime made with --draw table" }
ghost_load:
    lda #<(ghost_tiles)
    sta ps_source
    lda #>(ghost_tiles)
    sta ps_source+1
    lda #0
    ldx #3
    jmp ps_load
ghost_list:
    !word 0,65535,0
    !word 8,65535,16384
    !word 0,7,1
    !word 8,7,2
ghost_clipped:
    lda #<(ghost_list)
    ldy #>(ghost_list)
    ldx #4
    jmp ps_draw_pieces
ghost_draw:
    lda ps_x+1
    ora ps_y+1
    bne ghost_clipped
    ldy ps_x
    cpy #248
    bcs ghost_clipped
    ldx ps_next
    cpx #237
    bcs ghost_clipped
    lda ps_y
    cmp #1
    bcc ghost_clipped
    cmp #232
    bcs ghost_clipped
    adc #255
    sta ps_ram+0,x
    sta ps_ram+4,x
    adc #7
    sta ps_ram+8,x
    sta ps_ram+12,x
    tya
    sta ps_ram+3,x
    sta ps_ram+11,x
    adc #8
    sta ps_ram+7,x
    sta ps_ram+15,x
    lda #0
    sta ps_ram+1,x
    sta ps_ram+5,x
    lda #1
    sta ps_ram+9,x
    lda #2
    sta ps_ram+13,x
    lda #0
    sta ps_ram+2,x
    sta ps_ram+10,x
    sta ps_ram+14,x
    lda #64
    sta ps_ram+6,x
    txa
    adc #16
    sta ps_next
    rts

ghost_palette_size = 4
ghost_palette:
    !byte 15,15,32,15
