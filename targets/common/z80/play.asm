# local start, show, loops = ...
# local bank, window = start.bank, show.job.window
# -- With one screen, a sprite that takes most of a frame to redraw would flicker even where it stands.
# local rests = loops.buffer and not show.is_starter
# local function call(verb)
    ld hl,(gallery_x)
    ld de,(gallery_y)
    ld a,(gallery_frame)
    call ${bank.label}_${verb}
# end
# -- The sprite may leave the window by three quarters of its size.
# local function move(variable, first, length, size, offset)
#   local out_by = math.floor(size * 3 / 4)
    ld hl,(${variable})
    ld de,${math.max(first + length - size + out_by - offset, start[variable:sub(-1)]) % 65536}
    ld bc,1
    call gallery_step
    ld de,${math.min(first - out_by - offset, start[variable:sub(-1)])}
    ld bc,-1
    call gallery_step
    ld (${variable}),hl
# end
    ld hl,${start.x % 65536}
    ld (gallery_x),hl
    ld hl,${start.y % 65536}
    ld (gallery_y),hl

; The main loop. A sprite takes X in HL, Y in DE and its frame in A.
gallery_play:
# out:code(loops.before or "")
# if loops.buffer then
    ld bc,${loops.buffer}
#   call("save")
# end
# call("draw")
# out:code(loops.after or "")
    ld a,1
    ld (gallery_ready),a
# if rests then
@wait:
# end
    call gallery_next_frame

; Move by the keys, as far as the limit in DE.
    call gallery_keys           ; from bit 0: right, left, down, up
# if rests then
    and 15
#   if bank.frame_count > 1 then
    jr nz,@changed
    ld a,(gallery_frames)
    and 7
    jr nz,@wait
@changed:
#   else
    jr z,@wait
#   end
# end
# local offset_x, offset_y = bank:offset(0)
# move("gallery_x", window.x, window.width, bank.width, offset_x)
# move("gallery_y", window.y, window.height, bank.height, offset_y)

; Animate on every eighth frame.
    ld a,(gallery_frames)
    and 7
    jr nz,@animated
    ld hl,gallery_frame
    inc (hl)
    ld a,(hl)
    sub lo(${bank.label}_frame_count)
    jr nz,@animated
    ld (hl),a
@animated:
# if loops.buffer then
    ld bc,${loops.buffer}
    call ps_restore             ; take the sprite off the screen
# end
    jp gallery_play

; Takes the next key from the low end of A and, if it is down, adds BC to HL unless HL has reached DE
gallery_step:
    rrca
    ret nc
    or a
    sbc hl,de
    add hl,de
    ret z
    add hl,bc
    ret
