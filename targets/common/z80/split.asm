# -- Splits HL, a signed X, into HL = its byte, rounded down, and A = its pixel in that byte.
# local pixels = ...
    ld a,l
# while pixels > 1 do
    sra h
    rr l
#   pixels = pixels / 2
# end
    and ${(...) - 1}
