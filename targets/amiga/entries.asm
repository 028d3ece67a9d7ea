# local bank, blitter = ...
# local job, name, measure, chip = bank.job, bank.label, bank.measure, blitter.registers
# local window, shifter, masked = job.window, job.machine.shifter, job.blend == "mask"
# local bitmap, pass = blitter.bitmap(job), blitter.passes(job.blend)[1]
# local footprint = blitter.footprint(bank)
# local phase_bits = shifter and 15 or 16 - measure.phase_step
# local lines = bank.height * bitmap.together
# local log2 = require("phaseshift.binary").log2
# -- How far right eight times the phase is shifted to index the phase table.
# local phase_shift = log2(measure.phase_step) + (masked and 0 or 1)
# local has_offsets = bank:has_offsets()
#
# local function move_to_window(frame)
#   local x, y = bank:offset(frame)
#   if x ~= window.x then
    addi.w #${x - window.x},d0
#   end
#   if y ~= window.y then
    addi.w #${y - window.y},d1
#   end
# end
#
# -- The same for the frame in D2. It uses A1.
# local function move_any_to_window()
#   if has_offsets and bank.frame_count > 1 then
    movea.w d2,a1
    adda.l a1,a1
    adda.l a1,a1
    adda.l #${name}__offsets,a1
    add.w (a1)+,d0
    add.w (a1),d1
#   else
#     move_to_window(0)
#   end
# end
#
# local function copy_footprint(routine)
    swap d0
    move.w #${footprint},d0
    swap d0
    swap d1
    move.w #${bank.height},d1
    swap d1
    jmp (${routine}).l
# end
#
# -- A0 walks up the blitter's registers, which is quicker than a displacement wherever they are neighbours.
# local at
# local function register(offset)
#   return offset == at and "(a0)" or ("%d(a0)"):format(offset - at)
# end
# local function put(size, source, offset)
#   if offset == at and size == "l" then
#     at = at + 4
    move.l ${source},(a0)+
#   else
    move.${size} ${source},${register(offset)}
#   end
# end
# local function wait(label)
${label}:
    btst #6,${register(chip.dmaconr)}
    bne.s ${label}
# end
#
# local function blit_size(words)
#   return ("#$%04x"):format(lines % blitter.MOST_LINES * 64 + words % blitter.MOST_WORDS)
# end
#
# -- D0 = the screen address, D1 = the shift if there is one to make, A1 = the phase's pointers.
# local function blit_whole(words)
#   local size = blit_size(words)
#   local screen_modulo, bank_modulo = bitmap.pitch - 2 * words, 2 * (measure.columns - words)
#   -- Unshifted, the mask can go through B, so that the pointers are read in the order of their registers.
#   local swapped = masked and not shifter
#   at = shifter and chip.bltafwm or chip.bltcon0
    lea ($${("dff%03x"):format(at)}).l,a0
#   wait("@busy_" .. words)
#   if shifter then
#     put("w", "d1", chip.bltcon1)
    ori.w #${pass.control},d1
#     put("w", "d1", chip.bltcon0)
#     put("l", blitter.pair(-1, words > measure.columns and 0 or -1), chip.bltafwm)
#   else
#     put("l", blitter.pair(swapped and 0x0fe2 or pass.control, 0), chip.bltcon0)
    moveq #-1,d1
#     put("l", "d1", chip.bltafwm)
#   end
#   if not pass.blind then
#     put("l", "d0", chip.bltcpt)
#   end
#   if masked then
#     put("l", swapped and "(a1)" or "4(a1)", chip.bltbpt)
#   end
#   put("l", swapped and "4(a1)" or "(a1)", chip.bltapt)
#   put("l", "d0", chip.bltdpt)
#   if not pass.blind then
#     put("l", blitter.pair(screen_modulo, bank_modulo), chip.bltcmod)
#   end
#   put("l", blitter.pair(bank_modulo, screen_modulo), chip.bltamod)
#   put("w", size, chip.bltsize)
#   if bitmap.turns > 1 then
    moveq #${bitmap.turns - 2},d1
@plane_${words}:                ; the image's pointer has arrived at its next plane
    addi.l #${bitmap.plane},d0
    tst.w ${register(chip.dmaconr)}
#     wait("@plane_busy_" .. words)
#     if masked then
    move.l (a1),${register(swapped and chip.bltbpt or chip.bltapt)}
#     end
#     if not pass.blind then
    move.l d0,${register(chip.bltcpt)}
#     end
    move.l d0,${register(chip.bltdpt)}
#     put("w", size, chip.bltsize)
    dbf d1,@plane_${words}
#   end
    rts
# end
#
# -- A0 += D1 * line, by shifts where the product fits a word and they beat a multiplication.
# local function add_row()
#   local low = 0
#   while bitmap.line % 2 ^ (low + 1) == 0 do
#     low = low + 1
#   end
#   local high = log2(bitmap.line - 2 ^ low)
#   if 2 ^ low + 2 ^ high == bitmap.line and high <= 8 and high > low and window.height * 2 ^ high <= 32768 then
#     for _, count in ipairs { low, high - low } do
    lsl.w #${count},d1
    adda.w d1,a0
#     end
#   else
    mulu.w #${bitmap.line},d1
    adda.l d1,a0
#   end
# end
#
# local function unless_inside(label)
    cmpi.w #${window.width - 16 * footprint + 15},d0
    bhi.s ${label}
    cmpi.w #${window.height - bank.height},d1
    bhi.s ${label}
# end
#
# -- From X in D0, and the row in A0, to the screen address in D0. The blitter ignores its lowest bit.
# local function add_column()
#   if window.x > 0 or window.y > 0 then
    adda.l #${window.y * bitmap.line + math.floor(window.x / 8)},a0
#   end
    lsr.w #3,d0
    adda.w d0,a0
    move.l a0,d0
# end
#
# local function draw_whole()
#   unless_inside(name .. "__clipped")
#   add_row()
    moveq #${phase_bits},d1
    and.w d0,d1
#   add_column()
#   local function use_phase(words)
#     if shifter then
    ror.w #4,d1
#     elseif phase_shift ~= 3 then
    ${phase_shift < 3 and "lsl" or "lsr"}.w #${math.abs(3 - phase_shift)},d1
#     end
#     if not shifter then
    adda.w d1,a1
#     end
#     blit_whole(words)
#   end
#   -- A stamp must leave alone a last word that the art does not reach.
#   local narrow = math.ceil(bank.width / 16)
#   if job.blend == "stamp" and narrow < footprint then
    cmpi.w #${16 * narrow - bank.width},d1
    bhi.s @wide
#     use_phase(narrow)
@wide:
#   end
#   use_phase(footprint)
# end
#
# -- Copies the whole footprint between D0 on the screen and A1.
# local function copy_whole(from, to, to_modulo)
#   at = chip.bltcon0
    lea ($${("dff%03x"):format(at)}).l,a0
#   wait("@busy")
#   put("l", blitter.pair(blitter.COPY, 0), chip.bltcon0)
    moveq #-1,d1
#   put("l", "d1", chip.bltafwm)
#   put("l", from, chip.bltapt)
#   put("l", to, chip.bltdpt)
#   put("l", blitter.pair(bitmap.pitch - 2 * footprint, to_modulo), chip.bltamod)
#   put("w", blit_size(footprint), chip.bltsize)
    rts
@clipped:
# end
#
# local can_be_whole = footprint <= blitter.MOST_WORDS and lines <= blitter.MOST_LINES
#   and 16 * footprint <= window.width and bank.height <= window.height
# local copies_whole = can_be_whole and bitmap.turns == 1
${name}_save_size = ${blitter.save_size(bank)}
${name}__shape:
    .word ${bank.width + 15}
    .word ${bank.height}
    .word ${phase_bits}
    .word ${phase_shift}
    .word ${measure.columns}
    .word ${measure.row_stride}
    .word ${blitter.bitmap(job, job.options.behind).together > 1 and measure.plane_stride or measure.row_stride}
    .long ${measure.plane_stride}
${name}__clipped:
    movem.l d2-d7/a2-a6,-(sp)
    lea ${name}__shape(pc),a2
    jmp (${blitter.routine(job.blend, job.options.behind)}).l
${name}_draw:
# move_any_to_window()
# if bank.frame_count > 1 then
    movea.w d2,a1
    adda.l a1,a1
    adda.l a1,a1
    adda.l #${name}_frames,a1
    movea.l (a1),a1
${name}__placed:
# else
    movea.l #${name}_phase_table,a1
# end
# if can_be_whole and not job.options.behind then
#   draw_whole()
# else
    bra.s ${name}__clipped
# end
${name}_save:
# if has_offsets and bank.frame_count > 1 then
    move.l a1,-(sp)
#   move_any_to_window()
    movea.l (sp)+,a1
# else
#   move_any_to_window()
# end
# if copies_whole then
#   unless_inside("@clipped")
#   add_row()
#   add_column()
    move.l d0,(a1)+
    move.l ${blitter.pair(footprint, bank.height)},(a1)+
#   copy_whole("d0", "a1", 0)
# end
# copy_footprint("ps_save")
${name}_erase:
# move_any_to_window()
# if copies_whole then
#   unless_inside("@clipped")
    movea.l (ps_background).l,a1
    suba.l a0,a1
#   add_row()
#   add_column()
    adda.l d0,a1
#   copy_whole("a1", "d0", bitmap.pitch - 2 * footprint)
# end
# copy_footprint("ps_erase")
# if bank.frame_count > 1 then
#   for frame = 0, bank.frame_count - 1 do
${bank:frame_label(frame)}_draw:
#     move_to_window(frame)
    movea.l #${bank:frame_label(frame)}_phase_table,a1
    jmp (${name}__placed).l
#   end
#   if has_offsets then
${name}__offsets:
#     for frame = 0, bank.frame_count - 1 do
#       local x, y = bank:offset(frame)
    .word ${x - window.x}
    .word ${y - window.y}
#     end
#   end
# end
