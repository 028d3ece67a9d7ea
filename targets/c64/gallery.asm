# -- The gallery's own use of the hardware. It takes the machine over, and calls nothing in the KERNAL.
# local show, plan = ...
    .word gallery_last_line,10  ; 10 SYS 2061
    .byte $9e,$32,$30,$36,$31,0
gallery_last_line:
    .word 0
    jmp gallery_start
# show:runtime(out)

gallery_start:
    sei
    cld
    ldx #$ff
    txs
    stx $dc00
    inx
    stx gallery_ready
    stx $d011                   ; blank until the screen is made
    lda #$2f
    sta $00
    lda #$34                    ; RAM everywhere, since the video bank is under the I/O and the KERNAL
    sta $01
# for _, bank in ipairs(show.banks) do
    jsr ${bank.label}_load
# end
    ldx #7
@character:
    lda gallery_scenery,x
    sta ps_screen-1024,x
    dex
    bpl @character
    lda #$36
    sta $01
    ldx #0
@cell:
    lda #0
# for page = 0, 3 do
    sta ps_screen+${page * 256},x
# end
    lda #${plan.ink}
# for page = 0, 3 do
    sta ${("$%x"):format(0xD800 + page * 256)},x
# end
    inx
    bne @cell
    sta $d020
    lda #${plan.paper}
    sta $d021
# if show.job.machine.mode == "multicolour" then
    lda ${show.extras[1].label}
    sta $d025
    lda ${show.extras[1].label}+1
    sta $d026
# end
    lda $dd02
    ora #3
    sta $dd02
    lda $dd00
    and #$fc
    sta $dd00
    lda #${plan.block * 34 + 16}
    sta $d018
    lda #${plan.narrow and 0 or 8}
    sta $d016
    jsr ps_init
    lda #${plan.short and "$13" or "$1b"}
    sta $d011
    jmp gallery_run

; gallery_border: wait until the beam next reaches line 256, which is below the screen on PAL and NTSC machines
gallery_border:
    bit $d011
    bmi gallery_border
; gallery_below: the same, but return at once if it is there or beyond
gallery_below:
    bit $d011
    bpl gallery_below
    rts

# if show.job.options.play then
# out:template("common/mos6502/pictures.asm")

gallery_wait:
    jsr gallery_border
    jsr ps_flush
    rts

gallery_keys:
    lda $dc00
    and #15
    tax
    lda gallery_ways,x
    rts

; The joystick gives up, down, left and right from bit 0, each 0 when it is held.
gallery_ways:
    .byte 15,11,7,3,14,10,6,2,13,9,5,1,12,8,4,0
# end
gallery_scenery:
    .byte ${plan.scenery}
