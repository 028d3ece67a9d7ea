# local job, screen = ...
# local z80n = screen.z80n

; ps_choose_run: HL and ps_run = where to enter a run for C columns
; In: HL = the end of the run, whose pixels have E bytes each. Keeps: BC
ps_choose_run:
    ld a,c
    dec a
    cp ${screen.widest}
    ld d,c
    jr c,@measure
    ld d,${screen.widest}
    dec hl
    dec hl
    dec hl
@measure:
    ${z80n.mul}
    or a
    sbc hl,de
    ld (ps_run),hl
    ret

; ps_clipped: after ps_clip, start to walk what is left
; In: HL and E as for ps_choose_run; IX = the row routine; the caller's IX and then the data have been pushed
ps_clipped:
    ld bc,(ps_columns)
    call ps_choose_run
    ld a,(ps_rows)
    ld b,a
    ld a,(ps_row)
    ld d,a
    ld a,(ps_column)
    ld e,a
    pop hl
    jp ps_walk

; ps_source: after ps_clip, ps_gap = the sprite's bytes between visible rows, and HL = the first such byte less that
ps_source:
    ld hl,(ps_phases)
    ld a,(hl)
    inc hl
    ld h,(hl)
    ld l,a
    add hl,de
    ld bc,(ps_stride)
    ld de,(ps_rows_skipped)
# for _, halves in ipairs { { "e", "c" }, { "d", "b" } } do
    push de
    ld ${halves[1]},${halves[2]}
    ${z80n.mul}
    ld a,e
    add a,h
    ld h,a
    pop de
# end
    ld d,c
    ${z80n.mul}
    add hl,de
    ex de,hl
    ld h,b
    ld l,c
    ld bc,(ps_columns)
    or a
    sbc hl,bc
    ld (ps_gap),hl
    ex de,hl
    sbc hl,de
    ret

ps_gapped_row:
    push bc
    ld bc,(ps_gap)
    add hl,bc
    pop bc
    push hl
    ld hl,(ps_run)
    ex (sp),hl
    ret

; ps_whole: draw a sprite that needs no clipping
; In: L = X, E = Y, BC = the phase table, H = columns, D = rows; IX = its run, with the caller's pushed
ps_whole:
    ld a,d
    ld d,e
    ld e,l
    ld l,c
    ld c,h
    ld h,b
    ld b,a
    ld a,(hl)
    inc hl
    ld h,(hl)
    ld l,a
    jp ps_walk
# for _, blend in ipairs(job:distinct_blends()) do

; ps_table_${blend}: draw at any position
; In: as ps_clip, and ps_phases = the frame's phase table
ps_table_${blend}:
    call ps_clip
    ret c
    call ps_source
    push ix
    push hl
    ld ix,ps_gapped_row
    ld hl,ps_done_${blend}
    ld e,${screen.pixel_size[blend]}
    jp ps_clipped
#   if blend ~= "stamp" then out:template("next/rows.asm", z80n, blend, screen.widest) end
# end
# out:template("next/rows.asm", z80n, "stamp", screen.widest)
