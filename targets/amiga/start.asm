# -- Starts the blit whose size is in D3.
# local job, blitter, bitmap = ...
# if job.window.height * bitmap.together > blitter.MOST_LINES then
    bsr.w ps_start
# else
    move.w d3,${blitter.registers.bltsize}(a6)
# end
