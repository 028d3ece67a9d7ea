# local job, position = ...
# local function copy()
    ld sp,hl
    ex de,hl
#   for row, step in ipairs { "set 3", "set 4", "res 3", "set 5", "set 3", "res 4", "res 3", "" } do
#     local rightward = row % 2 == 1
    pop de
    ld (hl),${rightward and "e" or "d"}
    ${rightward and "inc" or "dec"} l
    ld (hl),${rightward and "d" or "e"}
#     if step ~= "" then
    ${step},h
#     end
#   end
# end

; ps_draw_tile: copy a tile to a character, with no clipping, and leave interrupts on
; ps_draw_next_tile: the same, from a call that has SP where the last call of ps_draw_tile had it
; In: HL = 16 bytes, in lines 0 1 3 2 6 7 5 4; DE = the character's first byte
; Keeps: A, BC
ps_draw_tile:
    ld (ps_tile_return+1),sp
ps_draw_next_tile:
    di
# copy()
ps_tile_return:
    ld sp,0
    ei
    ret

; ps_copy_tile_at, ps_run_tile_at: draw on the character that holds a pixel, if that is in the window
; In: HL = X, DE = Y, BC = the tile's bytes or its code
ps_copy_tile_at:
    call ps_find_character
# out:template("common/z80/interrupts.asm", "off")
    ld (ps_stack_pointer),sp
# copy()
    ld sp,(ps_stack_pointer)
# out:template("common/z80/interrupts.asm", "return")

ps_run_tile_at:
    call ps_find_character
    jp (hl)

; Gives HL = BC and DE = the character's first byte, or returns from the caller
ps_find_character:
# out:code(position.test(job.window))
    ld a,e
    and $f8
    ld e,a
# out:code(position.column(job.machine.unit_pixels))
    and $fe
    ld h,b
    ld l,c
    jp ps_locate
@edge:
    pop af
    ret
