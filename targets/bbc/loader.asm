# -- The !BOOT of a gallery that runs on into sideways RAM. `pages` of it are in the file SIDE, which loads at `staging`.
# local origin, start, staging, pages = ...
# local function command(label)
    ldx #lo(${label})
    ldy #hi(${label})
    jsr $fff7                   ; OSCLI
# end
.org ${origin}
gallery_from = $70
gallery_to = $72
gallery_loader:
    lda $f4
    sta gallery_caller
    ldx #15
@bank:
    jsr gallery_select
    ldy $8007                   ; a ROM image has "(C" after the byte that this points to, even in RAM
    lda $8001,y
    cmp #40
    bne @try
    lda $8002,y
    cmp #67
    beq @next
@try:
    lda $8008
    eor #$ff
    sta $8008
    cmp $8008
    beq gallery_load
@next:
    dex
    bpl @bank
    ldx gallery_caller
    jsr gallery_select
    ldx #0
@letter:
    lda gallery_complaint,x
    beq @done
    jsr $ffe3                   ; OSASCI
    inx
    bne @letter
@done:
    rts

gallery_load:
    stx gallery_bank
    ldx gallery_caller
    jsr gallery_select
# if pages > 0 then
#   command("gallery_load_side")
    ldx gallery_bank
    jsr gallery_select
    lda #${math.floor(staging / 256)}
    sta gallery_from+1
    lda #$80
    sta gallery_to+1
    ldy #0
    sty gallery_from
    sty gallery_to
    ldx #${pages}
@copy:
    lda (gallery_from),y
    sta (gallery_to),y
    iny
    bne @copy
    inc gallery_from+1
    inc gallery_to+1
    dex
    bne @copy
    ldx gallery_caller
    jsr gallery_select
# end
# command("gallery_load_main")
    ldx gallery_bank
    jsr gallery_select
    jmp ${start}

; gallery_select: page in bank X, telling the MOS first
gallery_select:
    stx $f4
    stx $fe30
    rts

gallery_caller:
    .byte 0
gallery_bank:
    .byte 0
gallery_load_side:
# out:bytes("LOAD SIDE\r")
gallery_load_main:
# out:bytes("LOAD MAIN\r")
gallery_complaint:
# out:bytes("This program needs 16K of sideways RAM\r\0")
