# -- The gallery's own use of the hardware. It takes the machine over, and calls nothing in the MOS.
# local show, plan = ...
# local job, screen = show.job, show.job.machine.screen
# local wide = screen.columns == 80
gallery_start:
    sei
    cld
    ldx #$ff
    txs
    inx
    stx gallery_ready
    jsr ps_init
# if job.options.behind then
    lda #hi(gallery_top+255)
    jsr ps_set_foreground
    ldx #${#plan.tile}
    jsr gallery_fill
# end
    lda #${math.floor(plan.screen / 256)}
    jsr ps_set_screen
    ldx #0
    jsr gallery_fill
    ldx #11
@crtc:
    stx $fe00
    lda gallery_crtc,x
    sta $fe01
    dex
    bpl @crtc
    jsr ps_flip
    lda #${screen.control}
    sta $fe20
    ldx #15
@palette:
    lda ${show.palette_label or "gallery_palette"},x
    sta $fe21
    dex
    bpl @palette
# if job.options.play then
    lda #$0f                    ; the system VIA: stop the keyboard's own scan, so that keys can be asked for
    sta $fe42
    lda #3
    sta $fe40
    lda #$7f
    sta $fe43
    lda #$40                    ; timer 1 repeats once a frame, from the vertical sync
    sta $fe4b
    lda #${(312 * 64 - 2) % 256}
    sta $fe44
    jsr gallery_sync
    jsr gallery_sync
    lda #${math.floor((312 * 64 - 2) / 256)}
    sta $fe45
    lda #lo(gallery_buffer)
    sta ps_buffer
    lda #hi(gallery_buffer)
    sta ps_buffer+1
# end
    jmp gallery_run

; gallery_fill: cover a screen at page A with the tile at gallery_tiles+X
gallery_fill:
    sta gallery_pointer+1
    stx gallery_entry
    lda #${screen.columns}
    sta gallery_entry+1
    ldy #0
    sty gallery_pointer
@byte:
    tya
    and #${#plan.tile - 1}
    ora gallery_entry
    tax
    lda gallery_tiles,x
    sta (gallery_pointer),y
    iny
    bne @byte
    inc gallery_pointer+1
    dec gallery_entry+1
    bne @byte
    rts

# if job.options.play then
#   local bank = show.banks[1]
#   local below = bank.height + select(2, bank:offset(0)) + 1
; Waiting until the beam has just passed the sprite leaves most of a frame in which to move it unseen.
gallery_wait:
    lda gallery_y
    clc
    adc #${below % 256}
    tax
    lda gallery_y+1
    adc #${math.floor(below / 256) % 256}
    beq @line
    ldx #0
    asl a
    bcs @line
    dex
@line:
    txa                         ; the timer's high byte falls by 1 in four lines, and is 67 at the top line
    lsr a
    lsr a
    eor #$ff
    sec
    adc #66
@leave:
    cmp $fe45
    beq @leave
@reach:
    cmp $fe45
    bne @reach
    rts

gallery_begin:
    pha
    jsr ps_restore
    pla
    jmp ${bank.label}_save

gallery_keys:
    ldx #3
    lda #0
    sta gallery_held
@way:
    lda gallery_key_numbers,x
    sta $fe4f
    lda $fe4f
    ldy gallery_key_numbers+4,x
    sty $fe4f
    ora $fe4f
    asl a
    rol gallery_held
    dex
    bpl @way
    lda gallery_held
    rts

gallery_key_numbers:
    .byte $61,$42,$48,$68       ; Z X : /
    .byte $19,$79,$39,$29       ; the cursor keys

gallery_sync:
# else
gallery_wait:
# end
    lda #2                      ; the system VIA's flag for the vertical sync
    sta $fe4d
@poll:
    bit $fe4d
    beq @poll
# if not job.options.play then
gallery_begin:
# end
gallery_end:
    rts

gallery_crtc:
    .byte ${wide and "127,80,98,$28" or "63,40,49,$24"},38,0,32,34,0,7,$20,8
# if not show.palette_label then
gallery_palette:
#   out:bytes(plan.palette)
# end
gallery_tiles:
# out:bytes(plan.tile .. (job.options.behind and plan.foreground_tile or ""))
