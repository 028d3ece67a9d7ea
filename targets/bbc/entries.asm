# -- A bank's entries.
# local bank, frames = ...
# local job, measure, name = bank.job, bank.measure, bank.label
# local unit, step = job.machine.unit_pixels, measure.phase_step
# local masked = job.machine.layout.mask ~= "none"
# local stride, loop = measure.row_stride, "ps_loop_" .. job.blend .. (job.options.behind and "_behind" or "")
# local large = stride > 255 or measure.columns > 127 or bank.height > 256
# -- The first phases may stop short of the last column.
# local short_phases = math.max(0, math.floor(((measure.columns - 1) * unit - bank.width) / step) + 1)
# local function place(call)
#   if large then
    sta ps_last
    stx ps_last+1
#     local rows = bank.height - 1
#     for _, byte in ipairs {
#       { "ps_last+2", rows % 256 }, { "ps_last+3", math.floor(rows / 256) },
#       { "ps_pairs", masked and 255 or 0 }, { "ps_stride", stride % 256 },
#     } do
    lda #${byte[2]}
    sta ${byte[1]}
#     end
    lda #${math.floor(stride / 256)}
    ${call} ps_place_large
#   else
    ldx #${bank.height - 1}
    ldy #${stride}
    ${masked and "sec" or "clc"}
    ${call} ps_place
#   end
# end
# local function columns(count)
    lda #${(count - 1) % 256}
#   if large then
    ldx #${math.floor((count - 1) / 256)}
#   end
# end
# frames.entry(out, bank, "draw")
# if bank.frame_count > 1 then
    tay
    lda ${name}_tables_low,y
    sta ps_skip
    lda ${name}_tables_high,y
    sta ps_skip+1
# end
# if measure.phases == 1 then
    ldy #0
# else
    lda ps_x
    and #${unit - step}
#   if step ~= 2 then
    ${step == 1 and "asl" or "lsr"} a
#   end
    tay
# end
# if bank.frame_count > 1 then
    lda (ps_skip),y
    sta ps_source
    iny
    lda (ps_skip),y
# else
    lda ${name}_phase_table,y
    sta ps_source
    lda ${name}_phase_table+1,y
# end
    sta ps_source+1
# if short_phases == 0 then
#   columns(measure.columns)
# else
#   columns(measure.columns - 1)
    cpy #${short_phases * 2}
    adc #0
#   if large then
    bcc @counted
    inx
@counted:
#   end
# end
# place("jsr")
# if stride > 255 then
    lda #lo(${loop})
    ldx #hi(${loop})
    jmp ps_draw_rows
# else
    jmp ${loop}
# end
# frames.entry(out, bank, "save")
    jsr ${name}_footprint
    jmp ps_save
# frames.entry(out, bank, "erase")
    jsr ${name}_footprint
    jmp ps_loop_erase
${name}_footprint:
# columns(measure.columns)
# place("jmp")
# if bank.frame_count > 1 then
#   frames.addresses(out, bank, name .. "_tables", "_phase_table")
# end
# frames.offsets(out, bank)
