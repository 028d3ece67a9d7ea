# local job, blitter, blend, behind = ...
# local shifter, chip = job.machine.shifter, blitter.registers
# local bitmap = blitter.bitmap(job, behind)
# local pointers = { mask = "a3", image = "a4", foreground = "a5" }
# -- The fields of a shape, which entries.asm writes. The first is the width, plus 15.
# local HEIGHT, PHASE_BITS, PHASE_SHIFT, COLUMNS, ROW_STRIDE, PITCH, PLANE_STRIDE = 2, 4, 6, 8, 10, 12, 14
#
# -- D0 and D1 are the modulos of bank and screen, D5 the edge masks, and D6 the shift of A above BLTCON1.
# local function blit(name, pass, descending)
    tst.w ${chip.dmaconr}(a6)
@${name}:
    btst #6,${chip.dmaconr}(a6)
    bne.s @${name}
#   if shifter then
    movea.l d6,a1
    adda.l ${blitter.pair(pass.control, descending and 2 or 0)},a1
    move.l a1,${chip.bltcon0}(a6)
#   else
    move.l ${blitter.pair(pass.control, 0)},${chip.bltcon0}(a6)
#   end
    move.l d5,${chip.bltafwm}(a6)
    move.l ${pointers[pass.a]},${chip.bltapt}(a6)
    move.w d0,${chip.bltamod}(a6)
#   if pass.b then
    move.l ${pointers[pass.b]},${chip.bltbpt}(a6)
#     if pass.b == "image" then
    move.w d0,${chip.bltbmod}(a6)
#     elseif bitmap.pitch == bitmap.row then
    move.w d1,${chip.bltbmod}(a6)
#     else
    movea.w d1,a1
    lea ${(bitmap.pitch - bitmap.row) * (descending and 1 or -1)}(a1),a1
    move.w a1,${chip.bltbmod}(a6)
#     end
#   end
#   if not pass.blind then
    move.l a0,${chip.bltcpt}(a6)
    move.w d1,${chip.bltcmod}(a6)
#   end
    move.l a0,${chip.bltdpt}(a6)
    move.w d1,${chip.bltdmod}(a6)
#   out:template("amiga/start.asm", job, blitter, bitmap)
# end
#
# local function each_plane(name, passes, descending)
#   if bitmap.turns > 1 then
    moveq #${bitmap.turns - 1},d4
@${name}:
#   end
#   for index, pass in ipairs(passes) do
#     blit(name .. "_" .. index, pass, descending)
#   end
#   if bitmap.turns > 1 then
    adda.l #ps_plane_step,a0
    adda.l ${PLANE_STRIDE}(a2),a4
    dbf d4,@${name}
#   end
# end
#
# -- From a shift in `register` to D6. The foreground, in B, is never shifted.
# local function load_shift(register)
    moveq #0,d6
    move.w ${register},d6
    ror.l #4,d6
#   if not behind then
    ror.w #4,${register}
    move.w ${register},d6
#   end
# end

; Draws any sprite anywhere. D0, D1 = pixels from the window's corner, A0 = screen, A1 = phase table, A2 = shape.
; The caller has pushed D2-D7 and A2-A6.
${blitter.routine(blend, behind)}:
    move.w d0,d7
    and.w ${PHASE_BITS}(a2),d7
    move.w (a2),d2
    add.w d7,d2
    lsr.w #4,d2
    move.w ${HEIGHT}(a2),d3
    bsr.w ps_clip
    ble.s @done
# if not shifter then
    move.w ${PHASE_SHIFT}(a2),d6
    lsl.w #3,d7
    lsr.w d6,d7
    adda.w d7,a1
# end
    lea ($dff000).l,a6
# if job.window.width > 16 * blitter.MOST_WORDS then
    cmpi.w #${blitter.MOST_WORDS},d2
    ble.s @rest
    movem.l d0-d5/d7/a0-a1,-(sp)
    moveq #${blitter.MOST_WORDS},d2
    bsr.s @strip
    movem.l (sp)+,d0-d5/d7/a0-a1
    addi.w #${2 * blitter.MOST_WORDS},d0
    subi.w #${blitter.MOST_WORDS},d2
    addi.w #${blitter.MOST_WORDS},d4
@rest:
# end
    bsr.s @strip
@done:
    movem.l (sp)+,d2-d7/a2-a6
    rts
@strip:
# if behind then
    move.w d1,d6
    mulu.w #${bitmap.row},d6
    movea.l (ps_foreground).l,a5
    adda.l d6,a5
    adda.w d0,a5
# end
    mulu.w #${bitmap.line},d1
    adda.l d1,a0
    adda.w d0,a0
    mulu.w ${ROW_STRIDE}(a2),d5
    add.l d4,d5
    add.l d4,d5
# if blend == "mask" then
    movea.l (a1)+,a3
    adda.l d5,a3
# end
    movea.l (a1),a4
    adda.l d5,a4
# out:template("amiga/size.asm", job, blitter, bitmap)
    moveq #-1,d5
# if shifter then
    lsl.w d7,d5                 ; what is shifted out of a line's last word would enter the next line
    move.w d4,d0
    add.w d2,d0
    cmp.w ${COLUMNS}(a2),d0
    ble.s @stored
    clr.w d5                    ; the last word lies past the stored row
@stored:
    move.w d7,d0
#   load_shift("d0")
    tst.w d4
    bne.s @skipped
    moveq #0,d7
@skipped:
# end
    add.w d2,d2
    move.w ${PITCH}(a2),d0
    sub.w d2,d0
    move.w #${bitmap.pitch},d1
    sub.w d2,d1
# if shifter and bitmap.turns > 1 then
    movem.l a0/a4,-(sp)
# end
# each_plane("body", blitter.passes(blend, behind))
# if shifter then
#   if bitmap.turns > 1 then
    movem.l (sp)+,a0/a4
#   end
    tst.w d7
    bne.s @left_edge
    rts
; The last word skipped has pixels in the first word drawn. Starting a word early would write outside the window, so
; they get a blit one word wide. It descends, which shifts left, while negative modulos still take it down the screen.
@left_edge:
    subq.l #2,a3
    subq.l #2,a4
    andi.w #$ffc0,d3
    addq.w #1,d3
    moveq #-1,d5
    lsl.l d7,d5
    not.w d5
    moveq #16,d0
    sub.w d7,d0
#   load_shift("d0")
    moveq #-2,d0
    sub.w ${PITCH}(a2),d0
    move.w #${-2 - bitmap.pitch},d1
#   each_plane("edge", blitter.passes(blend == "stamp" and "or" or blend, behind), true)
# end
    rts
