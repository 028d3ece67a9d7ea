# local job, ram_size = ...
; ps_init: set up ps_ram, and draw on the mode's usual screen
; Clobbers: A, X
ps_init:
# local parts = math.ceil(ram_size / 255)
# local part = math.ceil(ram_size / parts)
    ldx #0
@copy:
# for index = 0, parts - 1 do
#   local offset = math.min(index * part, ram_size - part)
    lda ps_image+${offset},x
    sta ps_ram+${offset},x
# end
    inx
    cpx #${part}
    bne @copy
    lda #${math.floor(job.machine.screen.address / 256)}

; ps_set_screen: draw on the screen that starts at page A
ps_set_screen:
    sta ps_screen
    rts

; ps_set_background: NAME_erase copies from the clean screen that starts at page A
ps_set_background:
    sta ps_background
    rts

# if job.options.behind then
; ps_set_foreground: sprites made with --behind leave alone the bits that are set in the screen at page A
ps_set_foreground:
    sta ps_foreground
    rts

# end
; ps_flip: show the screen that is being drawn on, from the next frame
; Clobbers: A, X
ps_flip:
    ldx #12                     ; the 6845 takes the address in eights, in registers 12 and 13
    stx $fe00
    lda ps_screen
    lsr a
    lsr a
    lsr a
    sta $fe01
    inx
    stx $fe00
    lda ps_screen
# for _ = 1, 5 do
    asl a
# end
    sta $fe01
    rts
