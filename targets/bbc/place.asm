# local job, header = ...
# local screen, window, unit = job.machine.screen, job.window, job.machine.unit_pixels
# local shifts = ({ [8] = 3, [4] = 2, [2] = 1 })[unit]
# local left, columns = math.floor(window.x / unit), math.floor(window.width / unit)
# local top, bottom = window.y, window.y + window.height
; ps_place: find what is in the window of a footprint at ps_x, ps_y
; In:       A = columns less 1, X = rows less 1, Y = bytes in a row of data, ps_source = the data;
;           carry set if the data has masks
; Out:      carry set if nothing is in the window; else ps_source, ps_target, ps_columns, ps_bands and ps_end
ps_place:
    ror ps_pairs
    sty ps_stride
    sta ps_columns
    lda ps_y+1
    bne ps_place_clipped
    txa
    clc
    adc ps_y
    bcs ps_place_clipped
# if bottom < 256 then
    cmp #${bottom}
    bcs ps_place_clipped
# end
    sta ps_last+2
# if screen.width > 512 then
    lda ps_x+1
    cmp #4
    bcs ps_place_clipped
    lsr a
    tay
    lda ps_x
    ror a
    cpy #1
    ror a
# elseif screen.width > 256 then
    lda ps_x+1
    lsr a
    bne ps_place_clipped
    lda ps_x
    ror a
# else
    lda ps_x+1
    bne ps_place_clipped
    lda ps_x
    lsr a
# end
# for _ = screen.width > 512 and 3 or 2, shifts do
    lsr a
# end
# if left > 0 then
    cmp #${left}
    bcc ps_place_clipped
# end
    tay
    clc
    adc ps_columns
    cmp #${left + columns}
    bcs ps_place_clipped
    lda ps_y
# if top > 0 then
    cmp #${top}
    bcc ps_place_clipped
# end

; ps_address: the screen address of column Y on line A, and the cells from there down to line ps_last+2
ps_address:
    sta ps_target
    lsr a
    lsr a
    lsr a
    tax
    sta ps_bands
    lda ps_last+2
    ora #$f8
    sta ps_end
    lda ps_last+2
    lsr a
    lsr a
    lsr a
    sec
    sbc ps_bands
    sta ps_bands
    lda ps_target
    and #7
    ora ps_row_low,x
    sta ps_target
    tya
    ldy ps_row_high,x
    asl a
    asl a
# if screen.columns > 64 then
    bcc @under_64
    iny
    iny
@under_64:
# end
    asl a
    bcc @in_page
    iny
    clc
@in_page:
    adc ps_target
    sta ps_target
    tya
    adc ps_screen
    sta ps_target+1
    rts

ps_place_clipped:
    stx ps_last+2
    lda ps_columns
    sta ps_last
    lda #0
    sta ps_last+1
    sta ps_last+3

; ps_place_large: ps_place for any size
; In:       the words ps_last = columns less 1 and ps_last+2 = rows less 1; A, ps_stride = bytes in a row of data
;           (high, low); ps_source; ps_pairs
; Out:      also ps_first+2 = the top line, ps_last+2 = the bottom line and ps_last+3 = A
ps_place_large:
    sta ps_count
    lda ps_x
    sta ps_first
    lda ps_x+1
# for _ = 1, shifts do
    cmp #$80                    ; keeping the sign rounds down
    ror a
    ror ps_first
# end
    sta ps_first+1
# if left > 0 then
    lda ps_first
    sec
    sbc #${left}
    sta ps_first
    bcs @from_left
    dec ps_first+1
@from_left:
# end
    ldx #0
    lda #${columns - 1}
    jsr ps_clip_axis
    bcs @outside
    bit ps_pairs
    bpl @skip_columns
    jsr ps_skip_source
@skip_columns:
    jsr ps_skip_source
    lda ps_y
# if top > 0 then
    sec
    sbc #${top}
# end
    sta ps_first+2
    lda ps_y+1
# if top > 0 then
    sbc #0
# end
    sta ps_first+3
    ldx #2
    lda #${window.height - 1}
    jsr ps_clip_axis
    bcc @visible
@outside:
    rts
@visible:
    ldx ps_stride               ; add the rows skipped, times the stride
    ldy ps_count
    sty ps_last+3
@multiply:
    lsr ps_count
    txa
    ror a
    tax
    bcc @double
    jsr ps_skip_source
@double:
    asl ps_skip
    rol ps_skip+1
    txa
    ora ps_count
    bne @multiply
    lda ps_last
    sec
    sbc ps_first
    sta ps_columns
# if left > 0 then
    lda ps_first
    clc
    adc #${left}
    sta ps_first
# end
# if top > 0 then
    lda ps_last+2
    clc
    adc #${top}
    sta ps_last+2
    lda ps_first+2
    adc #${top}
    sta ps_first+2
# end
    ldy ps_first
    lda ps_first+2
    jmp ps_address

ps_skip_source:
    lda ps_source
    clc
    adc ps_skip
    sta ps_source
    lda ps_source+1
    adc ps_skip+1
    sta ps_source+1
    rts

; ps_next_strip: move right by X columns, which are A bytes of data
ps_next_strip:
    clc
    adc ps_source
    sta ps_source
    bcc @target
    inc ps_source+1
@target:
    txa
    eor #$ff
    sec
    adc ps_columns
    sta ps_columns
    txa
    asl a
    asl a
    asl a
    adc ps_target
    sta ps_target
    bcc @done
    inc ps_target+1
@done:
    rts

; ps_draw_rows: after ps_place_large, draw a row at a time, since a loop's stride is one byte
; In:       A, X = the loop (low, high)
ps_draw_rows:
    bcs @done
    sta ps_last
    stx ps_last+1
    lda ps_last+2
    sta ps_first+3              ; the bottom line
    lda ps_columns
    sta ps_first+1
    lda ps_stride
    sta ps_skip
    lda ps_last+3
    sta ps_skip+1
@row:
    lda ps_source
    pha
    lda ps_source+1
    pha
    lda ps_first+1
    sta ps_columns
    ldy ps_first
    lda ps_first+2
    sta ps_last+2
    jsr ps_address
    jsr @loop
    pla
    sta ps_source+1
    pla
    sta ps_source
    jsr ps_skip_source
    lda ps_first+2
    inc ps_first+2
    cmp ps_first+3
    bcc @row
@done:
    rts
@loop:
    jmp (ps_last)

; ps_save: after ps_place, copy the footprint to the buffer at ps_buffer
ps_save:
    bcc @visible
    lda #0
    sta ps_target+1
@visible:
    ldx #${header - 1}
    ldy #${header - 1}
@header:
    lda ps_target,x
    sta (ps_buffer),y
    dey
    dex
    bpl @header
    jsr ps_open_buffer
    jmp ps_loop_save

; ps_restore: put back what was saved in the buffer at ps_buffer. One that holds zeros puts back nothing
; Clobbers: A, X, Y
ps_restore:
    ldx #${header - 1}
    ldy #${header - 1}
@header:
    lda (ps_buffer),y
    sta ps_target,x
    dey
    dex
    bpl @header
    jsr ps_open_buffer
    jmp ps_loop_stamp

ps_open_buffer:
    ldx ps_columns
    inx
    stx ps_stride
    lda ps_buffer
    clc
    adc #${header}
    sta ps_source
    lda ps_buffer+1
    adc #0
    sta ps_source+1
    lda #0
    cmp ps_target+1             ; page 0 stands for an empty footprint
    rts

# local low, high = {}, {}
# for row = 0, 31 do
#   low[row + 1], high[row + 1] = row * screen.columns * 8 % 256, math.floor(row * screen.columns / 32)
# end
ps_row_low:
    .byte ${table.concat(low, ",")}
ps_row_high:
    .byte ${table.concat(high, ",")}
