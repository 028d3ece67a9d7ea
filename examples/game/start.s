; The first bytes of the program, on both CPUs: sets the stack, clears the variables and runs main.
    .globl _main, STACK, s__DATA, l__DATA
    .area _CODE
    di
    ld sp,#STACK
    ld hl,#s__DATA
    ld bc,#l__DATA
clear:
    ld (hl),#0
    inc hl
    dec bc
    ld a,b
    or c
    jr nz,clear
    jp _main

    .area _HOME
    .area _DATA
