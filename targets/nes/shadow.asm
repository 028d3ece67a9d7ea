# local is_tall = ...
.default ps_ram = $0200         ; must start a page
ps_ram_size = 256
.default ps_pattern_table = 0   ; 0 or 1
ps_ppu_control = ${is_tall and "$20" or "ps_pattern_table*8"} ; the bits of $2000 that the sprites need

; ps_init: empty the shadow table. It does not touch the PPU
; Clobbers: A, X
ps_init:
    ldx #0
    stx ps_next
    dex
    stx ps_shown

; ps_end: hide the entries that have not been drawn since ps_begin
; Clobbers: A, X
ps_end:
    ldx ps_next
    lda #$ff
@entry:
    cpx ps_shown
    bcs @done
    sta ps_ram,x
    inx
    inx
    inx
    inx
    bne @entry
@done:
    lda ps_next
    sta ps_shown
    rts

; ps_begin: start a frame's draws
; Clobbers: A
ps_begin:
    lda ps_next
    cmp ps_shown
    bcc @ended
    sta ps_shown                ; there were draws with no ps_end
@ended:
    lda #0
    sta ps_next
    rts

; ps_flush: send the shadow table. Call it in the vertical blank
; Clobbers: A
ps_flush:
    lda #0
    sta $2003
    lda #256*(lo(ps_ram))+(hi(ps_ram)) ; out of range unless ps_ram starts a page
    sta $4014
    rts

; ps_load: copy patterns to CHR RAM. Rendering must be off, and $2000 must step by 1
; In:       ps_source; A = the first tile; X = how many, with 0 for 256
; Clobbers: A, X, Y, ps_source, ps_value, the PPU's address and scroll
ps_load:
    ldy #ps_pattern_table
    sty ps_value
    ldy #4
@times_16:
    asl a
    rol ps_value
    dey
    bne @times_16
    bit $2002
    ldy ps_value
    sty $2006
    sta $2006
    ldy #0
@byte:
    lda (ps_source),y
    sta $2007
    iny
    tya
    and #15
    bne @byte
    tya
    bne @same_page
    inc ps_source+1
@same_page:
    dex
    bne @byte
    rts

