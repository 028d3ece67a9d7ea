# -- The gallery's own use of the hardware. It assumes nothing of RAM, video RAM or the registers.
# local show, paper, ink, scenery = ...
# local palette = show.extras[1]
gallery_blanks = $40            ; counted by the NMI
gallery_pad = $41

gallery_reset:
    sei
    cld
    ldx #$40
    stx $4017                   ; no interrupts from the APU
    ldx #$ff
    txs
    inx
    stx $2000
    stx $2001
    stx $4010
    stx $4015
    stx gallery_ready
    bit $2002                   ; the PPU ignores writes until the second vertical blank
    jsr gallery_poll
    jsr ps_init
    jsr gallery_poll
# for _, bank in ipairs(show.banks) do
    jsr ${bank.label}_load
# end
    lda #$10                    ; tile 0 of the other pattern table is the scenery
    jsr gallery_seek
@pattern:
    lda gallery_scenery,x
    sta $2007
    inx
    cpx #16
    bne @pattern
    lda #$20
    jsr gallery_seek
    ldy #4
@map:
    stx $2007
    dec gallery_pointer
    bne @map
    dey
    bne @map

    jsr gallery_poll            ; a palette that is written outside the vertical blank shows as stripes
    lda #$3f
    sta $2006
    lda #$10
    sta $2006
@palette:
    lda ${palette.label},x
    sta $2007
    inx
    cpx #${palette.label}_size
    bne @palette
    lda #$3f                    ; last, since $3f10 is the same byte as $3f00
    jsr gallery_seek
    lda #${paper}
    sta $2007
    lda #${ink}
    sta $2007
    txa                         ; an address left in the palette would colour the blank screen
    jsr gallery_seek
    bit $2002
    lda #ps_ppu_control+$90     ; the NMI, and the background's patterns at $1000
    sta $2000
    jmp gallery_run

gallery_poll:
    bit $2002
    bpl gallery_poll
    rts

; gallery_seek: point the PPU at page A, and clear X and the byte gallery_pointer
gallery_seek:
    sta $2006
    ldx #0
    stx $2006
    stx gallery_pointer
    rts

gallery_nmi:
    inc gallery_blanks
gallery_irq:
    rti

# out:template("common/mos6502/pictures.asm")

gallery_wait:
    lda gallery_blanks
@blank:
    cmp gallery_blanks
    beq @blank
    jsr ps_flush
    lda #0
    sta $2005
    sta $2005
    lda #$18                    ; background and sprites, with the left column masked
    sta $2001
    rts

# if show.job.options.play then
gallery_keys:
    ldx #1
    stx $4016
    dex
    stx $4016
    ldx #8
@button:
    lda $4016
    and #3                      ; bit 1 is a Famicom's plug-in pad
    cmp #1
    rol gallery_pad
    dex
    bne @button
    lda gallery_pad
    and #15
    tax
    lda gallery_ways,x
    rts

; The pad gives right, left, down and up from bit 0.
gallery_ways:
    .byte 0,2,1,3,8,10,9,11,4,6,5,7,12,14,13,15
# end
gallery_scenery:
    .byte ${scenery},0,0,0,0,0,0,0,0
