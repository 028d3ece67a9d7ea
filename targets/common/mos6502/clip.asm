; ps_clip_axis: cut a run of columns or rows down to a window that starts at 0
; In:       X = 0 for columns or 2 for rows; A = the window's last position
;           ps_first,x = the run's start, signed; ps_last,x = its length less 1 (both words)
; Out:      carry set if nothing is left; else the bytes ps_first,x and ps_last,x are its first and last
;           positions, and the word ps_skip is what was cut from its start
; Clobbers: A, Y
ps_clip_axis:
    sta ps_skip
    clc
    lda ps_first,x
    adc ps_last,x
    tay
    lda ps_first+1,x
    adc ps_last+1,x
    bmi @outside                ; it ends before the window, or so far after it that the sum has wrapped
    bne @cut_end
    cpy ps_skip
    bcc @ends
@cut_end:
    ldy ps_skip
@ends:
    sty ps_last,x
    lda ps_first+1,x
    bmi @cut_start
    bne @outside
    sta ps_skip
    sta ps_skip+1
    tya
    cmp ps_first,x
    bcs @inside
@outside:
    sec
    rts
@cut_start:
    sec
    lda #0
    tay
    sbc ps_first,x
    sta ps_skip
    tya
    sbc ps_first+1,x
    sta ps_skip+1
    sty ps_first,x
@inside:
    clc
    rts
