# -- gallery_begin and gallery_end for hardware sprites, where gallery_wait sends the table. The first picture is
# -- whole only once it has been sent and the beam has drawn it.
gallery_begin:
    jmp ps_begin

gallery_end:
    jsr ps_end
    lda gallery_ready
    bne @done
    jsr gallery_wait
    jmp gallery_wait
@done:
    rts
