# local size, relocations, disk_offset = ...
; A boot block. Kickstart calls it with a trackdisk request in A1, and takes a D0 other than zero as a failure.
    .long $444f5300             ; DOS
    .long 0                     ; the checksum
    .long 880
gallery_boot:
    movem.l a2-a3/a6,-(sp)
    movea.l a1,a2
    movea.l (4).w,a6
    move.l #${size},d0
    moveq #2,d1                 ; MEMF_CHIP
    jsr -198(a6)                ; AllocMem
    tst.l d0
    beq.s @failed
    movea.l d0,a3
    movea.l a2,a1
    move.w #2,28(a1)            ; CMD_READ
    move.l #${size},36(a1)
    move.l a3,40(a1)
    move.l #${disk_offset},44(a1)
    jsr -456(a6)                ; DoIO
    tst.b d0
    bne.s @failed
    movea.l a2,a1
    move.w #9,28(a1)            ; TD_MOTOR, off
    clr.l 36(a1)
    jsr -456(a6)
    move.l a3,d1
    movea.l a3,a0
    adda.l #${relocations},a0
@relocate:
    move.l (a0)+,d0
    beq.s @relocated
    add.l d1,0(a3,d0.l)
    bra.s @relocate
@relocated:
    cmpi.w #37,20(a6)           ; exec's version
    bcs.s @start
    jsr -636(a6)                ; CacheClearU
@start:
    jsr (a3)
@failed:
    movem.l (sp)+,a2-a3/a6
    moveq #1,d0
    rts
