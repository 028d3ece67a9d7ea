# -- From D2 words and D3 rows to the size in D3 that start.asm takes.
# local job, blitter, bitmap = ...
# if bitmap.together > 1 then
    mulu.w #${bitmap.together},d3
# end
# if job.window.height * bitmap.together > blitter.MOST_LINES then
    subq.l #1,d3
    ext.l d3
    lsl.l #6,d3
    addi.w #64,d3
# else
    lsl.w #6,d3
# end
# if job.window.width >= 16 * blitter.MOST_WORDS then
    add.w d2,d3
    cmpi.w #${blitter.MOST_WORDS},d2
    bne.s @sized
    sub.w d2,d3
@sized:
# else
    add.w d2,d3
# end
