# -- Gives in A what the screen's byte at DE becomes, and steps HL past the sprite's bytes for it.
# local blend = ...
# if blend == "stamp" then
    ld a,(hl)
# else
    ld a,(de)
#   if blend == "mask" then
    and (hl)
    inc hl
#   end
    ${blend == "xor" and "xor" or "or"} (hl)
# end
    inc hl
