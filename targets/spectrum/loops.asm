# -- Unrolled rows for narrow sprites: ps_quick_ as ps_locate is called, and ps_whole_ and ps_cut_ after ps_address.
# local blend, widest, widest_cut = ...
# local function blended(columns, cut)
@row:
#   for column = 1, columns do
#     out:template("common/z80/blend.asm", blend)
    ld (de),a
    ${column < columns and "inc e" or "ld e,c"}
#   end
#   if cut then
    ld a,(ps_gap)
    add a,l
    ld l,a
    adc a,h
    sub l
    ld h,a
#   end
# end
# local function stamped(columns, padded)
    ld a,e
    ld c,255                    ; so that LDI never borrows from B
@row:
#   for _ = 1, columns do
    ldi
#   end
#   if padded then
    inc hl
#   end
    dec de                      ; the last column may have carried into D
    ld e,a
# end
# local function loop(name, columns, with_gap)
${name}:
#   local row = blend == "stamp" and stamped or blended
#   row(columns, with_gap)
    inc d
    djnz @row
    call ps_next_band
    jp ${name}
# end

# for columns = 1, widest do
ps_quick_${blend}_${columns}:
    call ps_locate
#   loop(("ps_whole_%s_%d"):format(blend, columns), columns)
#   if blend == "stamp" and columns > 1 then
ps_quick_stamp_${columns}_less_1:
    call ps_locate
#     loop(("ps_padded_stamp_%d"):format(columns - 1), columns - 1, true)
#   end
# end
# for columns = 1, blend == "stamp" and 0 or widest_cut do
#   loop(("ps_cut_%s_%d"):format(blend, columns), columns, true)
# end
