# -- Takes a clipped draw to one of the unrolled loops, if there is one for it.
# local blend, widest, widest_cut = ...
# local function choose(kind, most)
#   for columns = 1, most do
    dec a
    jp z,ps_${kind}_${blend}_${columns}
#   end
# end
    ld a,(ps_gap+1)
    or a
    jr nz,@wide
    ld a,(ps_gap)
    or a
    ld a,(ps_columns)
    jr nz,@cut
# choose("whole", widest)
# if blend ~= "stamp" then
    jr @wide
# end
@cut:
# choose("cut", blend == "stamp" and 0 or widest_cut)
@wide:
