# local job, machine = ...

; ps_init: call once, before anything else
ps_init:
# if machine.init then machine.init(out, job) end
    ret

; ps_dispatch: jump to entry A of the list of words that follows the call
; Keeps: BC, DE, HL
ps_dispatch:
    ex (sp),hl
    push de
    ld e,a
    ld d,0
    add hl,de
    add hl,de
    ld a,(hl)
    inc hl
    ld h,(hl)
    ld l,a
    pop de
    ex (sp),hl
    ret
# if job.options.logical then
#   local screen = job.machine.screen
#   local function to_pixels(register, pixels, step)
    ld l,${register}
    ld h,0
#     for _ = 2, step, 2 do
    add hl,hl
#     end
    ld de,${(math.floor(pixels / step / 2) - 128) * step}
    add hl,de
#   end

; ps_logical: from B = X and C = Y in logical units to HL = X and DE = Y in pixels
; Keeps: A
ps_logical:
#   to_pixels("c", screen.height, 2)
    push hl
#   to_pixels("b", screen.width, screen.logical_step or 2)
    pop de
    ret
# end
