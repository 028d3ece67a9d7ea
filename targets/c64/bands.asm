# -- The still picture. Each band is drawn once and its shadow table kept, to be sent again when the beam nears it.
# local bands, size = ...
# local function copy(from, to, name)
    ldx #${size - 1}
@${name}:
    lda ${from},x
    sta ${to},x
    dex
    bpl @${name}
# end
gallery_run:
# for number, band in ipairs(bands) do
    jsr ps_begin
#   for _, placement in ipairs(band) do
#     for _, axis in ipairs { "x", "y" } do
    lda #${placement[axis] % 256}
    sta ps_${axis}
    lda #${math.floor(placement[axis] / 256) % 256}
    sta ps_${axis}+1
#     end
    jsr ${placement.bank:frame_label(placement.frame)}_draw
#   end
    jsr ps_end
#   copy("ps_ram", ("gallery_bands+%d"):format((number - 1) * size), ("keep_%d"):format(number))
# end
    jsr gallery_wait
    jsr gallery_wait
    jsr gallery_whole
@idle:
    jsr gallery_tick
    jmp @idle

gallery_wait:
# for number in ipairs(bands) do
#   copy(("gallery_bands+%d"):format((number - 1) * size), "ps_ram", ("fetch_%d"):format(number))
#   if number == 1 then
    jsr ${bands[2] and "gallery_below" or "gallery_border"}
#   else
@above_${number}:
    bit $d011
    bmi @above_${number}
    lda $d012
    cmp #${bands[number - 1].bottom + 51}
    bcc @above_${number}
#   end
    jsr ps_flush
# end
    rts

