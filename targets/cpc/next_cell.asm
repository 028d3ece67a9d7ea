# -- Takes each of `pointers`, which steps of $800 have led out of a cell, to the top of the cell below, and returns.
# -- The last points at the screen. Running off the end of a bank's 2K shows there as line 1.
# local screen, pointers = ...
# for _, pair in ipairs(pointers) do
    ld a,${pair:sub(2)}
    add a,${screen.columns}
    ld ${pair:sub(2)},a
    ld a,${pair:sub(1, 1)}
    adc a,$c0
    ld ${pair:sub(1, 1)},a
# end
# if screen.gap then
#   out:template("cpc/gap.asm", pointers)
# else
    ret
# end
