# local fields, multicolour = ...
.default ps_video_bank = 0      ; the 16K that the VIC-II sees
.default ps_screen = ps_video_bank+1024
ps_ram_size = 43
ps_own_ram:
    .space ps_ram_size
.default ps_ram = ps_own_ram
ps_ninth_bits = ps_ram+32
ps_enabled = ps_ram+33
ps_next = ps_ram+42

; ps_init: hide all eight sprites, and make them ${multicolour and "multicolour" or "hires"}, unexpanded and in front of the screen
; Clobbers: A
ps_init:
    lda #${multicolour and 255 or 0}
    sta $d01c
    lda #0
    sta ps_enabled
    sta $d015
    sta $d017
    sta $d01b
    sta $d01d

; ps_begin: start a frame's draws
; Clobbers: A
ps_begin:
    lda #0
    sta ps_next
    rts

; ps_end: hide the sprites that have not been drawn since ps_begin
; Clobbers: A, X, ps_value
ps_end:
    lda #0
    sta ps_value
    ldx ps_next
    beq @packed
@sprite:
    asl a
    ora ps_ram+${fields.x_high - 1},x
    sec
    rol ps_value
    dex
    bne @sprite
@packed:
    sta ps_ninth_bits
    lda ps_value
    sta ps_enabled
    rts

; ps_flush: send the shadow table. Call it while the beam is in the top or bottom border
; Clobbers: A
ps_flush:
# for sprite = 0, 7 do
    lda ps_ram+${fields.y + sprite}
    sta ${("$%x"):format(0xD001 + 2 * sprite)}
    lda ps_ram+${fields.x + sprite}
    sta ${("$%x"):format(0xD000 + 2 * sprite)}
    lda ps_ram+${fields.tile + sprite}
    sta ps_screen+${1016 + sprite}
    lda ps_ram+${fields.attribute + sprite}
    sta ${("$%x"):format(0xD027 + sprite)}
# end
    lda ps_ninth_bits
    sta $d010
    lda ps_enabled
    sta $d015
    rts

; ps_load: copy patterns to their blocks of the video bank, which they must not overlap
; In:       ps_source; A = the first block; X = how many, with 0 for 256
; Clobbers: A, X, Y, ps_source, ps_value
ps_load:
    ldy #0
    sty ps_value
    lsr a
    ror ps_value
    lsr a
    ror ps_value
    adc #hi(ps_video_bank)
    sta ps_value+1
@block:
    ldy #63
@byte:
    lda (ps_source),y
    sta (ps_value),y
    dey
    bpl @byte
# for _, pointer in ipairs { "source", "value" } do
    clc
    lda ps_${pointer}
    adc #64
    sta ps_${pointer}
    bcc @${pointer}_moved
    inc ps_${pointer}+1
@${pointer}_moved:
# end
    dex
    bne @block
    rts

