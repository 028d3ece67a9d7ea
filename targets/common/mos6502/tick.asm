; gallery_whole: the first picture has been drawn
gallery_whole:
    ldx #0
    stx gallery_frames
    stx gallery_frames+1
    inx
    stx gallery_ready
    rts

; gallery_tick: wait for the next frame, and count it
gallery_tick:
    jsr gallery_wait
    inc gallery_frames
    bne @done
    inc gallery_frames+1
@done:
    rts
