# -- If bit 3 of A is set, takes each of `pointers` over the gap between the overscan screen's banks. Returns.
# local pointers = ...
    and 8
    ret z
# for _, pair in ipairs(pointers) do
    ld a,${pair:sub(1, 1)}
    add a,$38
    ld ${pair:sub(1, 1)},a
# end
    ret
