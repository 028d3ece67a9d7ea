# local job, blitter = ...
# local bitmap, chip = blitter.bitmap(job), blitter.registers
# local apart = bitmap.turns > 1
# local kept = apart and "d2-d6/a2-a3/a6" or "d2-d6/a6"
# local function buffer_strides(pitch, plane)
    move.w d2,${pitch}
    add.w ${pitch},${pitch}
#   if apart then
    move.w d3,d0
    mulu.w ${pitch},d0
    movea.l d0,${plane}
#   end
# end
# local function screen_strides(pitch, plane)
    move.w #${bitmap.pitch},${pitch}
#   if apart then
    movea.l #ps_plane_step,${plane}
#   end
# end

; A save buffer holds the screen address, the words and the rows, and then the background.
; As NAME_save, with a footprint's words and rows in the halves of D0 and D1 above X and Y.
ps_save:
    movem.l ${kept},-(sp)
    bsr.s ps_footprint
    bgt.s @inside
    clr.w 4(a1)
    bra.w ps_copy__done
@inside:
    adda.l d1,a0
    move.l a0,(a1)+
    move.w d2,(a1)+
    move.w d3,(a1)+
    exg a0,a1
# screen_strides("d4", "a2")
# buffer_strides("d5", "a3")
    bra.s ps_copy

; As ps_clip, but D1.l is the offset into the screen.
ps_footprint:
    move.l d0,d2
    swap d2
    move.l d1,d3
    swap d3
    bsr.w ps_clip
    ble.s @done
    mulu.w #${bitmap.line},d1
    ext.l d0
    add.l d0,d1
    moveq #1,d6
@done:
    rts

; As NAME_erase, with the footprint as for ps_save.
ps_erase:
    movem.l ${kept},-(sp)
    bsr.s ps_footprint
    ble.w ps_copy__done
    movea.l (ps_background).l,a1
    adda.l d1,a1
    adda.l d1,a0
# screen_strides("d4", "a2")
# screen_strides("d5", "a3")
    bra.s ps_copy

; ps_restore: A1 = a buffer that NAME_save has filled.
ps_restore:
    movem.l ${kept},-(sp)
    movea.l (a1)+,a0
    move.w (a1)+,d2
    beq.w ps_copy__done
    move.w (a1)+,d3
# buffer_strides("d4", "a2")
# screen_strides("d5", "a3")

; Copies D2 words by D3 rows from A1 to A0, whose lines are D4 and D5 bytes apart, and planes A2 and A3.
ps_copy:
    lea ($dff000).l,a6
# if job.window.width > 16 * blitter.MOST_WORDS then
    cmpi.w #${blitter.MOST_WORDS},d2
    ble.s @strip
    movem.l d2-d5/a0-a1,-(sp)
    pea @rest(pc)
    movem.l ${kept},-(sp)
    moveq #${blitter.MOST_WORDS},d2
    bra.s @strip
@rest:
    movem.l (sp)+,d2-d5/a0-a1
    subi.w #${blitter.MOST_WORDS},d2
    lea ${2 * blitter.MOST_WORDS}(a0),a0
    lea ${2 * blitter.MOST_WORDS}(a1),a1
@strip:
# end
# out:template("amiga/size.asm", job, blitter, bitmap)
    add.w d2,d2
    sub.w d2,d4
    sub.w d2,d5
    moveq #-1,d1
# if apart then
    moveq #${bitmap.turns - 1},d0
@plane:
    tst.w ${chip.dmaconr}(a6)
# end
@busy:
    btst #6,${chip.dmaconr}(a6)
    bne.s @busy
    move.l ${blitter.pair(blitter.COPY, 0)},${chip.bltcon0}(a6)
    move.l d1,${chip.bltafwm}(a6)
    move.w d4,${chip.bltamod}(a6)
    move.w d5,${chip.bltdmod}(a6)
    move.l a1,${chip.bltapt}(a6)
    move.l a0,${chip.bltdpt}(a6)
# out:template("amiga/start.asm", job, blitter, bitmap)
# if apart then
    adda.l a2,a1
    adda.l a3,a0
    dbf d0,@plane
# end
@done:
    movem.l (sp)+,${kept}
    rts
