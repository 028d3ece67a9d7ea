# local job, blitter = ...
# local bitmap, chip = blitter.bitmap(job), blitter.registers
; Every routine keeps D2-D7 and A2-A6. All that the blitter or the copper reads must be in chip RAM.
ps_screen_size = ${bitmap.size}
ps_plane_step = ${bitmap.plane}
ps_bitplane_modulo = ${bitmap.line - bitmap.row}
ps_copper_size = ${8 * bitmap.planes}
ps_ram_size = ${16 + 8 * bitmap.planes + 4}
    .align 2
ps_default_ram:
    .space ps_ram_size
    .default ps_ram = ps_default_ram
ps_screen = ps_ram
ps_background = ps_ram+4
ps_foreground = ps_ram+8
ps_copper = ps_ram+12
ps_copper_list = ps_ram+16

; ps_init: turns on the blitter's DMA.
ps_init:
    move.w #$8240,($${("dff%03x"):format(chip.dmacon)}).l
    movea.l #ps_copper_list,a0
    moveq #-2,d0
    move.l d0,ps_copper_size(a0)

; ps_set_copper: A0 = ps_copper_size bytes of the program's copper list, where ps_flip is to keep the bitplane pointers.
ps_set_copper:
    move.l a0,(ps_copper).l
    rts

; ps_set_screen: A0 = the screen that ps_flip shows.
ps_set_screen:
    move.l a0,(ps_screen).l
    rts

; ps_set_background: A0 = the clean screen that NAME_erase copies from.
ps_set_background:
    move.l a0,(ps_background).l
    rts
# if job.options.behind then

; ps_set_foreground: A0 = one plane of the screen's size, with bits set where scenery is in front.
ps_set_foreground:
    move.l a0,(ps_foreground).l
    rts
# end

; ps_wait: waits for the blitter, and keeps every register. The earliest Agnus may give a stale first answer.
ps_wait:
    tst.w ($dff002).l
@busy:
    btst #6,($dff002).l
    bne.s @busy
    rts

; ps_flip: waits for the blitter, then shows ps_screen from the next frame, and returns when that begins.
ps_flip:
    bsr.s ps_wait
    lea ($dff000).l,a1
@near_top:                      ; keep clear of the copper, which starts again after line 262 (NTSC) or 312 (PAL)
    move.l ${chip.vposr}(a1),d0
    lsr.l #8,d0
    andi.w #$1ff,d0
    beq.s @near_top
    cmpi.w #310,d0
    bcc.s @near_top
    subi.w #260,d0
    cmpi.w #3,d0
    bcs.s @near_top
    movea.l (ps_copper).l,a0
    move.l (ps_screen).l,d0
    move.w #${chip.bplpt},d1
@plane:
# for _ = 1, 2 do
    swap d0
    move.w d1,(a0)+
    move.w d0,(a0)+
    addq.w #2,d1
# end
    addi.l #ps_plane_step,d0
    cmpi.w #${chip.bplpt + 4 * bitmap.planes},d1
    bne.s @plane
    cmpa.l #ps_copper_list+ps_copper_size,a0
    bne.s @upper
    move.l #ps_copper_list,${chip.cop1lc}(a1)
@upper:
    btst #0,${chip.vposr + 1}(a1)
    beq.s @upper
@lower:
    btst #0,${chip.vposr + 1}(a1)
    bne.s @lower
    rts
