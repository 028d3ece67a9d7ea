# local job, sizes, command = ...
# local vdp, window = job.machine.vdp, job.window
# -- A routine that does `action`, with interrupts off, once no command is running. They are let in while it waits.
# local function when_idle(name, action)
${name}:
#   out:template("common/z80/interrupts.asm", "off")
    ld a,2
#   out:template("msx2/select.asm", vdp, 15)
    in a,(${vdp.control})
    rra
    ld a,0
#   out:template("msx2/select.asm", vdp, 15)
    jr c,@busy
#   if action then action() end
#   out:template("common/z80/interrupts.asm", "return")
@busy:
    pop af
    jp po,${name}
    ei
    jr ${name}
# end
# -- Cuts one axis of the command in RAM. Takes HL = the position, and leaves in A the first that shows.
# local function cut(start, length, source, size)
#   if start > 0 then
    ld de,${-start}
    add hl,de
#   end
    ld de,${length - 1}
    ld bc,(${size})
    call ps_clip_axis
    jr c,@outside
    ld (${size}),bc
    ld a,l
    ld hl,(${source})
    add hl,de
    ld (${source}),hl
#   if start > 0 then
    add a,${start}
#   end
# end

; ps_wait: wait until the VDP has finished its command
; Keeps: BC, DE, HL
# when_idle("ps_wait")

; ps_clear: fill the window with pen 0
ps_clear:
    ld l,${window.x}
    ld e,${window.y}
    ld bc,@fill
    jr ps_draw_whole
@fill:
# out:code(command.text(command.FILL, { width = window.width, height = window.height }))

; ps_erase_window: copy the whole window from the clean page
ps_erase_window:
    ld hl,${window.x}
    ld de,${window.y}
    ld bc,@copy
    jr ps_erase
@copy:
# out:code(command.text(command.COPY, { width = window.width, height = window.height }))

; ps_erase: In: HL = X, DE = Y, BC = a copy of the footprint's size
ps_erase:
    ld a,(ps_background)
    call ps_cut_footprint
    ret c

; ps_draw_whole: ps_command, with E = Y in the page that is drawn in
ps_draw_whole:
    ld a,(ps_screen)
    ld d,a

; ps_command: wait for the last command, and start another
; In: L = X and DE = the line of video RAM to write to; BC = the values of R#32 to R#35 and R#40 to R#46
# when_idle("ps_command", function()
    ld a,32
#   out:template("msx2/select.asm", vdp, 17)
    ld a,l
    ld h,b
    ld l,c
    ld c,${vdp.indirect}
#   out:code(("outi\n"):rep(4))
    out (${vdp.indirect}),a
    xor a
    out (${vdp.indirect}),a
    out (c),e
    out (c),d
#   out:code(("outi\n"):rep(sizes.command - 4))
# end)

; ps_draw_clipped: draw what the window leaves of a phase
; In: HL = X, DE = Y, BC = its first strip
ps_draw_clipped:
    push bc
    push de
    push hl
    call ps_cut
    call nc,ps_draw_whole
    pop bc
    pop de
    pop hl
    ld a,(ps_operation)
    or a
    ret z
    inc b
    push bc
    ld bc,${sizes.strip}
    add hl,bc
    ld b,h
    ld c,l
    pop hl
    jr ps_draw_clipped

; ps_cut_footprint: ps_cut for whole bytes, with the source at the same place in page A
ps_cut_footprint:
    res 0,l
    push af
    call ps_cut
    pop bc
    ret c
    ld h,0
    ld d,b
    ld (ps_source_x),hl
    ld (ps_source_line),de
    ld bc,ps_source_x
    ret

; ps_cut: copy a command to RAM, and move its source and cut its size to suit the window
; In:  HL = X, DE = Y, BC = the command
; Out: carry if nothing is left; else L = X, E = Y and BC = the copy
ps_cut:
    push de
    push hl
    ld h,b
    ld l,c
    ld de,ps_source_x
    ld bc,${sizes.command}
    ldir
    pop hl
# cut(window.x, window.width, "ps_source_x", "ps_width")
    ld l,a
    ex (sp),hl
# cut(window.y, window.height, "ps_source_line", "ps_height")
    ld e,a
    ld bc,ps_source_x
@outside:
    pop hl
    ret
