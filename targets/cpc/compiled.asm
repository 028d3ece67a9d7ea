# local screen, pointers = ...

; Jumps to the slot at HL, with DE, the screen, as HL and its place in the background as DE
ps_compiled_erase_start:
    push hl
    ld hl,(ps_background)
    add hl,de
    ld a,(ps_screen+1)
    ld c,a
    ld a,h
    sub c
    ld h,a
    ex de,hl
    ret

# for _, verb in ipairs { "draw", "erase" } do
#   for _, alignments in ipairs { 1, 2, 4 } do
ps_compiled_${verb}_next_cell_${alignments}:
    ld b,${256 - 8 / alignments}
#     out:template("cpc/next_cell.asm", screen, pointers[verb])
#   end
#   if screen.gap then
ps_compiled_${verb}_cell_below:
#     for _, pair in ipairs(pointers[verb]) do
#       local high, low = pair:sub(1, 1), pair:sub(2)
    ld a,${low}
    add a,${screen.columns}
    ld ${low},a
    ld a,${high}
    jr nc,@moved_${pair}
    inc ${high}
@moved_${pair}:
#     end
    xor ${pointers[verb][#pointers[verb]]:sub(1, 1)}
#     out:template("cpc/gap.asm", pointers[verb])
#   end
# end
