# local workspace = ...
; Takes the machine from the operating system, calls gallery_main with cleared chip RAM in A4, and gives it back.
gallery_start:
    movem.l d2-d7/a2-a6,-(sp)
    movea.l (4).w,a6
    moveq #0,d7                 ; Workbench's message
    suba.l a1,a1
    jsr -294(a6)                ; FindTask
    movea.l d0,a2
    cmpi.b #13,8(a2)            ; a boot block is not a process
    bne.s @started
    tst.l 172(a2)               ; pr_CLI
    bne.s @started
    lea 92(a2),a0               ; pr_MsgPort
    jsr -384(a6)                ; WaitPort
    lea 92(a2),a0
    jsr -372(a6)                ; GetMsg
    move.l d0,d7
@started:
    moveq #20,d6                ; RETURN_FAIL
    move.l #${workspace},d0
    move.l #$10002,d1           ; MEMF_CLEAR and MEMF_CHIP
    jsr -198(a6)                ; AllocMem
    tst.l d0
    beq.s @reply
    movea.l d0,a4
    lea gallery_library(pc),a1
    moveq #0,d0
    jsr -552(a6)                ; OpenLibrary
    tst.l d0
    beq.s @free
    movea.l d0,a6
    bsr.s gallery_take_over
    movea.l a6,a1
    movea.l (4).w,a6
    jsr -414(a6)                ; CloseLibrary
    moveq #0,d6
@free:
    movea.l a4,a1
    move.l #${workspace},d0
    jsr -210(a6)                ; FreeMem
@reply:
    tst.l d7
    beq.s @done
    jsr -132(a6)                ; Forbid, so that Workbench unloads the program only once it has ended
    movea.l d7,a1
    jsr -378(a6)                ; ReplyMsg
@done:
    move.l d6,d0
    movem.l (sp)+,d2-d7/a2-a6
    rts

; A6 = graphics.library.
gallery_take_over:
    movea.l 34(a6),a3           ; gb_ActiView
    suba.l a1,a1
    bsr.s gallery_load_view
    jsr -456(a6)                ; OwnBlitter
    jsr -228(a6)                ; WaitBlit
    lea ($dff000).l,a5
    move.w $1c(a5),d2           ; INTENAR
    move.w #$7fff,$9a(a5)
    move.w 2(a5),d3             ; DMACONR
    move.w #$05e0,$96(a5)       ; the disk and sound carry on
    movem.l d2-d3/d7/a3-a6,-(sp)
    bsr.w gallery_main
    jsr (ps_wait).l
    movem.l (sp)+,d2-d3/d7/a3-a6
    move.w #$05e0,$96(a5)
    move.l 38(a6),$80(a5)       ; gb_copinit
    move.w d0,$88(a5)
    ori.w #$8000,d3
    move.w d3,$96(a5)
    ori.w #$8000,d2
    move.w d2,$9a(a5)
    jsr -462(a6)                ; DisownBlitter
    movea.l a3,a1
gallery_load_view:
    jsr -222(a6)                ; LoadView
    jsr -270(a6)                ; WaitTOF, for each field of an interlaced view
    jmp -270(a6)

gallery_library:
# out:bytes("graphics.library\0\0")
