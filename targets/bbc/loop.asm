# -- One loop of state.lua. It draws a strip of columns at a time, unrolled, with Y as the low byte of the screen
# -- address and X as that of the data, so that only pages are patched into its operands.
# local loop, job, placed = ...
# local name, row_bytes = "ps_image_" .. loop.name, job.machine.screen.columns * 8
# local function at(label, offset)
#   return placed(name .. "__" .. label, offset)
# end
# local function patch(mnemonic, plane)
#   for column = 0, loop.width - 1 do
#     for index, step in ipairs(loop.steps) do
#       if step.plane == plane then
#         out:instruction(mnemonic, at("column_" .. column, index * 3 - 1))
#       end
#     end
#   end
# end
# local store = at("column_0", #loop.steps * 3 - 1)
# local page = loop.steps[1].plane == "screen" and at("column_0", 2) or store
${name}:
    bcc @strip
    rts
@wide:
    lda #${loop.width * loop.pitch}
    ldx #${loop.width}
    jsr ps_next_strip
@strip:
    ldx ps_columns
    cpx #${loop.width}
    bcc @narrow
    ldx #${loop.width - 1}
@narrow:
    lda ps_turns_${loop.name},x
    sta ${at("turn", 1)}
# if loop.pitch > 0 then
    lda ps_stride
    sta ${at("stride", 1)}
    lda ps_source+1
#   patch("sta", "data")
    ldx ps_source
# end
    lda ps_bands
    sta ps_count
    ldy ps_target
    lda ps_target+1
    jmp ${at("band", 0)}
# for column = loop.width - 1, 0, -1 do
@column_${column}:
#   for _, step in ipairs(loop.steps) do
#     if step.plane == "data" then
    ${step.mnemonic} ${0x100 + column * loop.pitch + step.offset},x
#     else
    ${step.mnemonic} ${0x100 + column * 8},y
#     end
#   end
# end
# if loop.pitch > 0 then
    txa
@stride:
    adc #0
    tax
    bcs @next_page
# end
@line:
    cpy #0
    iny
@turn:
    bcc @column_0
    dec ps_count
    bpl @next_band
    lda ps_columns
    cmp #${loop.width}
    bcs @more
    rts
@more:
    jmp ${at("wide", 0)}
# if loop.pitch > 0 then
@next_page:
#   patch("inc", "data")
    bcs @line
# end
@next_band:
    lda ${at("line", 1)}
    adc #${(row_bytes - 8) % 256}
    tay
    lda ${page}
    adc #${math.floor((row_bytes - 8) / 256)}
@band:
# patch("sta", "screen")
# if loop.other then
    sec
    sbc ps_screen
    clc
    adc ps_${loop.other}
#   patch("sta", loop.other)
# end
    lda ps_count
    cmp #1
    tya
    ora #7
    bcs @whole
    and ps_end
@whole:
    sta ${at("line", 1)}
    clc
    jmp ${at("turn", 0)}
