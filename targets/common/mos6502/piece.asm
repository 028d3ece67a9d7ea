# -- One turn of ps_draw_pieces. For X and then Y, a piece has a word that takes the position to the hardware's value,
# -- and the least and greatest values, unless all pieces have the same. Its tile and attribute follow.
# local shadow, axes = ...
# local fields, size = shadow.fields, 0
# local function listed()
#   out:code(size == 0 and "ldy #0" or "iny")
#   size = size + 1
#   return "(ps_source),y"
# end
# local function byte(value, index)
#   return value and ("#%d"):format(math.floor(value / 256 ^ index) % 256) or listed()
# end
@piece:
    cpx #${shadow.full}
    bcs @done
# for index, axis in ipairs(axes) do
#   local least = axis.fixed and axis.fixed.least + axis.fixed.add
#   local most = axis.fixed and axis.fixed.most + axis.fixed.add
#   if index > 1 then
    clc
#   end
    lda ps_${axis.name}
    adc ${listed()}
    sta ps_value
    lda ps_${axis.name}+1
    adc ${listed()}
#   if axis.wide then
    sta ps_value+1
    sta ps_ram+${fields.x_high},x
    lda ps_value
    cmp ${byte(least, 0)}
    lda ps_value+1
    sbc ${byte(least, 1)}
    bcc @next
    lda ${byte(most, 0)}
    cmp ps_value
    lda ${byte(most, 1)}
    sbc ps_value+1
    bcc @next
    lda ps_value
#   else
    bne @next
    lda ps_value
#     if least ~= 0 then
    cmp ${byte(least, 0)}
    bcc @next
#     end
#     if not most then
    lda ${listed()}
    cmp ps_value
    bcc @next
    lda ps_value
#     elseif most < 255 then
    cmp #${most + 1}
    bcs @next
#     end
#   end
    sta ps_ram+${fields[axis.name]},x
# end
    lda ${listed()}
    sta ps_ram+${fields.tile},x
    lda ${listed()}
    sta ps_ram+${fields.attribute},x
# if shadow.stride == 1 then
    inx
# else
    txa
    clc
    adc #${shadow.stride}
    cmp #1                      ; a sum that has wrapped to 0 becomes 255
    sbc #0
    tax
# end
@next:
    clc
    lda ps_source
    adc #${size}
    sta ps_source
    lda ps_source+1
    adc #0
    sta ps_source+1
    dec ps_count
    bne @piece
