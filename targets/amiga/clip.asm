# local job, blitter = ...
# local window, bitmap, chip = job.window, blitter.bitmap(job), blitter.registers
# local function axis(name, start, length, skip, limit)
    moveq #0,${skip}
    tst.w ${start}
    bpl.s @${name}_far
    sub.w ${start},${skip}
    add.w ${start},${length}
    ble.s @done
    moveq #0,${start}
@${name}_far:
    move.w #${limit},d6
    sub.w ${start},d6
    ble.s @done
    cmp.w d6,${length}
    ble.s @${name}_cut
    move.w d6,${length}
@${name}_cut:
# end

; Clips D2 words by D3 rows at D0, D1 pixels from the window's corner. Returns LE if nothing is left. Otherwise D0 is
; the byte within a screen row, D1 that row, D2 and D3 what is left, and D4.l and D5.l the words and rows skipped.
ps_clip:
    asr.w #4,d0
# axis("across", "d0", "d2", "d4", math.floor(window.width / 16))
# axis("down", "d1", "d3", "d5", window.height)
    add.w d0,d0
# if window.x > 0 then
    addi.w #${math.floor(window.x / 8)},d0
# end
# if window.y > 0 then
    addi.w #${window.y},d1
# end
    moveq #1,d6
@done:
    rts
# if window.height * bitmap.together > blitter.MOST_LINES then

; Starts a blit of any height. D3 = BLTSIZE, under the number of full-height blits that carry on from it.
ps_start:
    move.l d3,-(sp)
@band:
    move.w d3,${chip.bltsize}(a6)
    andi.w #63,d3
    subi.l #$10000,d3
    bcs.s @done
    bsr.w ps_wait
    bra.s @band
@done:
    move.l (sp)+,d3
    rts
# end
