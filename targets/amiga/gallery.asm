# local show, bitmap, view, dot_pen, colours = ...
# local job = show.job
# local window, behind, play = job.window, job.options.behind, job.options.play
# local function hex(...)
#   local words = {}
#   for index, word in ipairs { ... } do
#     words[index] = ("$%04x"):format(word)
#   end
#   return table.concat(words, ",")
# end
# local function next_frame(again)
    jsr (ps_flip).l
    move.w #$8180,$96(a5)       ; bitplanes and copper, now that the list is whole
    move.b #1,(gallery_ready).l
    addq.w #1,(gallery_frames).l
#   if show.container == "exe" or show.is_starter then
    btst #6,($bfe001).l         ; the left mouse button
    bne.w ${again}
    rts
#   else
    bra.w ${again}
#   end
# end

gallery_main:
    jsr (ps_init).l
    lea gallery_pointers(pc),a0
    jsr (ps_set_copper).l
# if show.palette_label then
    lea (${show.palette_label}).l,a0
    lea gallery_colours+2(pc),a1
    moveq #${#colours / 2 - 1},d0
@colour:
    move.w (a0)+,(a1)
    addq.l #4,a1
    dbf d0,@colour
# end
    move.l #gallery_copper,$80(a5)
# if behind then
    movea.l a4,a0
    jsr (ps_set_foreground).l
    move.w #${job.machine.screen.height - 1},d1
@scenery:
    moveq #0,d0
@pillar:
    bsr.w gallery_pillar
    move.w d2,(a4)+
    addq.w #2,d0
    cmpi.w #${bitmap.row},d0
    bne.s @pillar
    dbf d1,@scenery
# end
    movea.l a4,a0
    bsr.w gallery_paint
# if not play then
    lea gallery_placements(pc),a2
    move.w #${#show.placements - 1},d3
@place:
    movea.l (a2)+,a3
    move.w (a2)+,d0
    move.w (a2)+,d1
    movea.l a4,a0
    jsr (a3)
    dbf d3,@place
    movea.l a4,a0
    jsr (ps_set_screen).l
@frame:
#   next_frame("@frame")
# else
; A4 is the hidden screen and D7 the one on show. Each has its own save buffer just after it.
    movea.l a4,a0
    adda.l #${show.is_starter and "gallery_half" or bitmap.size + show.save_size},a0
    move.l a0,d7
    bsr.w gallery_paint
    movea.l #gallery_sprites,a2
    moveq #0,d5
@frame:
    move.b ($bfe001).l,d0
    not.b d0
    eor.b d0,d5
    and.b d0,d5
    bpl.s @same                 ; fire has not just gone down
    clr.w (gallery_frame).l
    lea 10(a2),a2
    cmpa.l #gallery_sprites+${10 * #show.banks},a2
    bne.s @same
    movea.l #gallery_sprites,a2
@same:
    move.b d0,d5
    move.w $c(a5),d3            ; JOY1DAT: right in bit 1 and left in 9; down and up are those xor the bit below
    move.w d3,d4
    add.w d4,d4
    eor.w d3,d4
#   for _, axis in ipairs { { "x", "d3", "width" }, { "y", "d4", "height" } } do
#     local name, stick, side, largest = axis[1], axis[2], axis[3], 0
#     for _, bank in ipairs(show.banks) do
#       largest = math.max(largest, bank[side])
#     end
    move.w (gallery_${name}).l,d0
    btst #1,${stick}
    beq.s @${name}_back
    cmpi.w #${window[name] + window[side]},d0
    bge.s @${name}_back
    addq.w #1,d0
@${name}_back:
    btst #9,${stick}
    beq.s @${name}_moved
    cmpi.w #${window[name] - largest},d0
    ble.s @${name}_moved
    subq.w #1,d0
@${name}_moved:
    move.w d0,(gallery_${name}).l
#   end
    move.w gallery_frame(pc),d2
    moveq #7,d0
    and.w gallery_frames(pc),d0
    bne.s @animated
    addq.w #1,d2
    cmp.w 8(a2),d2
    bcs.s @animated
    moveq #0,d2
@animated:
    move.w d2,(gallery_frame).l
    movea.l a4,a1
    adda.l #${bitmap.size},a1
    move.l a1,d6
    jsr (ps_restore).l
; Save, then draw. A sprite takes X in D0, Y in D1, its frame in D2 and the screen in A0.
#   for _, entry in ipairs { "(a2)", "4(a2)" } do
    movea.l ${entry},a3
    move.w gallery_x(pc),d0
    move.w gallery_y(pc),d1
    movea.l a4,a0
    movea.l d6,a1
    jsr (a3)
#   end
    movea.l a4,a0
    jsr (ps_set_screen).l
    exg d7,a4
#   next_frame("@frame")
# end

; Dots the screen at A0.
gallery_paint:
    movea.l a0,a1
    moveq #${dot_pen},d4
@plane:
    lsr.w #1,d4
    bcc.s @next
    movea.l a1,a0
    bsr.s gallery_paint_plane
@next:
    adda.l #${bitmap.plane},a1
    tst.w d4
    bne.s @plane
    rts

gallery_paint_plane:
    move.w #$8888,d3
    moveq #0,d1
@row:
    moveq #0,d0
@word:
# if behind then
    bsr.s gallery_pillar
# else
    moveq #0,d2
# end
    btst #0,d1
    bne.s @plain
    or.w d3,d2
@plain:
    move.w d2,0(a0,d0.w)
    addq.w #2,d0
    cmpi.w #${bitmap.row},d0
    bne.s @word
    lea ${bitmap.line}(a0),a0
    ror.w #1,d3
    addq.w #1,d1
    cmpi.w #${job.machine.screen.height},d1
    bne.s @row
    rts
# if behind then

; D2 = the scenery at byte D0 of any row: a pillar in every fourth word.
gallery_pillar:
    moveq #6,d2
    and.w d0,d2
    seq d2
    andi.w #$3f,d2
    lsl.w #5,d2
    rts
# end

gallery_ready:
    .word 0
gallery_frames:
    .word 0
# if play then
gallery_x:
    .word ${window.x + math.floor((math.min(window.width, view.width) - show.banks[1].width) / 2)}
gallery_y:
    .word ${window.y + math.floor((math.min(window.height, view.height) - show.banks[1].height) / 2)}
gallery_frame:
    .word 0
# end

gallery_copper:
    .word ${hex(0x1fc, 0, 0x106, 0x0c00, 0x10c, 0x0011)} ; AGA as OCS
    .word ${hex(0x100, bitmap.planes * 0x1000 + 0x200, 0x102, 0, 0x104, 0)}
# local modulo = bitmap.line - math.floor(view.width / 8)
    .word ${hex(0x108, modulo, 0x10a, modulo)}
    .word ${hex(0x08e, 0x2c81, 0x090, 0x2cc1, 0x092, 0x38, 0x094, 0x30 + math.floor(view.width / 2))}
gallery_colours:
# for offset = 0, #colours - 2, 2 do
    .word ${hex(0x180 + offset)}
#   out:bytes(colours, offset, 2)
# end
gallery_pointers:
# for _ = 1, bitmap.planes do
    .word ${hex(0x1fe, 0, 0x1fe, 0)}
# end
# if view.height < 256 then
#   local line = 0x2c + view.height
#   if line > 255 then
    .word $ffdf,$fffe
#   end
    .word ${hex(line % 256 * 256 + 7, 0xfffe, 0x100, 0x200)} ; no planes below the bitmap
# end
    .word $ffff,$fffe

# if play then
; The entries and the number of frames of each sprite; fire picks the next.
gallery_sprites:
#   for _, bank in ipairs(show.banks) do
    .long ${bank.label}_save,${bank.label}_draw
    .word ${bank.label}_frame_count
#   end
# else
gallery_placements:
#   for _, placement in ipairs(show.placements) do
    .long ${placement.bank:frame_label(placement.frame)}_draw
    .word ${placement.x},${placement.y}
#   end
# end
