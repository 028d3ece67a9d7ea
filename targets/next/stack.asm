# local blend, widest = ...
# local function pixel(register)
#   if blend == "stamp" then
    ld (hl),${register}
#   else
    ld a,(hl)
    ${blend} ${register}
    ld (hl),a
#   end
# end
# for _, parity in ipairs { "even", "odd" } do

; Rows of an ${parity} width, read by POP
ps_pops_${blend}_${parity}:
#   for pair = 1, widest / 2 do
    pop de
#     pixel("e")
#     if pair < widest / 2 or parity == "even" then
    inc l
#       pixel("d")
#     end
#     if pair < widest / 2 then
    inc l
#     end
#   end
#   if parity == "odd" then
    dec sp
#   end
    ld l,c
    inc h
    dec b
    jp z,ps_stack_done
    jp (ix)
# end
