# local job, screen = ...
# local function source(size)

; ps_source_${size}: after ps_clip, HL = the first visible byte of the sprite, DE = its place on the screen,
; and ps_gap = the sprite's bytes between one visible row and the next
ps_source_${size}:
    ex de,hl
    ld de,(ps_rows_skipped)
    ld a,d
    or e
    jr z,@skipped
    ld bc,(ps_stride)
@multiply:
    srl b
    rr c
    jr nc,@double
    add hl,de
@double:
    sla e
    rl d
    ld a,b
    or c
    jr nz,@multiply
@skipped:
#   if size == 2 then
    add hl,hl
#   end
    ex de,hl
    ld hl,(ps_stride)
    ld bc,(ps_columns)
    or a
    sbc hl,bc
#   if size == 2 then
    add hl,hl
#   end
    ld (ps_gap),hl
    ld a,(ps_shift)
#   out:template("common/z80/phase.asm", job)
    ld c,a
    ld b,0
    ld hl,(ps_phases)
    add hl,bc
    ld a,(hl)
    inc hl
    ld h,(hl)
    ld l,a
    add hl,de
    jp ps_address
# end
# local function column_size(blend)
#   return blend == "mask" and job.machine.layout.mask ~= "none" and 2 or 1
# end
# local function clip(blend)
    call ps_clip
    ret c
    call ps_source_${column_size(blend)}
# end
# local function each_byte(finish, blend)
    ld a,(ps_columns)
    ld b,a
@byte:
#   out:template("common/z80/blend.asm", blend)
#   finish()
    ld (de),a
    ${screen.next_byte or "inc de"}
    djnz @byte
# end
# local function each_row(draw_row)
#   out:template("common/z80/rows.asm", job, screen, function()
#     draw_row()
    ld bc,(ps_gap)
    add hl,bc
#   end)
# end
# local function plain_row(blend)
#   if screen.rows and screen.rows[blend] then
#     screen.rows[blend](out, job)
#   elseif blend == "stamp" then
    ld bc,(ps_columns)
    ldir
#   else
#     each_byte(function() end, blend)
#   end
# end
# local function hidden_row(blend)
    ld ix,(ps_layer)
    add ix,de
#   each_byte(function()
    ld c,a
    ld a,(de)
    xor c
    and (ix+0)                  ; the changes that the foreground takes back
    xor c
    inc ix
#   end, blend)
# end
# local written = {}
# for _, blend in ipairs(job.blends) do
#   if not written[column_size(blend)] then
#     written[column_size(blend)] = true
#     source(column_size(blend))
#   end
#   if not written[blend] then
#     written[blend] = true

; ps_table_${blend}: draw at any position
; In: as ps_clip, and ps_phases = the frame's phase table
ps_table_${blend}:
#     clip(blend)
#     if screen.shortcut then screen.shortcut(out, job, blend) end
#     each_row(function() plain_row(blend) end)
#     if job.options.behind then

; ps_behind_${blend}: the same, but for the pixels that are set in the foreground
ps_behind_${blend}:
#       clip(blend)
    push hl
    ld hl,(ps_foreground)
    call ps_use_layer
    pop hl
    push ix
    call @rows
    pop ix
    ret
@rows:
#       each_row(function() hidden_row(blend) end)
#     end
#   end
# end
# if job.options.behind then

; ps_set_foreground: HL = a mask laid out as the screen is, whose set bits hide sprites made with --behind
ps_set_foreground:
    ld (ps_foreground),hl
    ret
# end
