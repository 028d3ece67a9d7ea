; As many masked 16x16 sprites as a 48K Spectrum can erase and draw in every frame. The Makefile defines `count`.
;
; Half of them keep to the lower part of the screen, and are moved while the beam is above it. The others are moved
; once the beam has left the upper part. So the beam never meets a sprite that is erased and not yet drawn.

upper_count equ count / 2
lower_count equ count - upper_count
lower_top   equ 104
background  equ $e800           ; the clean screen, on a page for the compiled erase
vectors     equ $e600           ; 257 bytes, all of which lead to `handler`
handler     equ $e7e7

    org $7c00                   ; what is seldom read may be in contended memory
start:
    di
    ld sp,handler
    call paint
    call ps_init
    ld hl,background
    call ps_set_background
    ld hl,vectors
    ld de,vectors+1
    ld bc,256
    ld (hl),high handler
    ldir
    ld a,$c9                    ; RET: an interrupt only ends the HALT
    ld (handler),a
    ld a,high vectors
    ld i,a
    im 2
    jp frame

; Diagonal stripes, white on blue, on the screen and on its clean copy.
paint:
    ld hl,$4000
    ld a,$80
paint_line:
    ld (hl),a
    inc l
    jr nz,paint_line
    rrca
    inc h
    ld b,a
    ld a,h
    cp $58
    ld a,b
    jr nz,paint_line
    ld de,$5801
    ld bc,767
    ld (hl),$0f
    ldir
    ld hl,$4000
    ld de,background
    ld bc,6144
    ldir
    ld a,1
    out ($fe),a
    ret

; Two periods of a wave that rises from `base` by `height` and falls again.
wave macro period, base, height
    local time
time defl 0
    rept 2 * period
    if time % period < period / 2
    db base + time % period * height / (period / 2)
    else
    db base + (period - time % period) * height / (period / 2)
    endif
time defl time + 1
    endm
    endm

columns:
    wave 256, 0, 240
upper_rows:
    wave 64, 0, 72
lower_rows:
    wave 64, lower_top, 72

    org $8000
    include "runtime.asm"
    include "blob.asm"

; Every sprite bounces along the same two waves, from a place of its own in each. IX and IY move along the waves
; a step in each frame, so that where a sprite was is one byte before where it is.
visit macro routine, sprites, step
    local sprite
sprite defl 0
    rept sprites
    ld l,(ix + ((sprite * 16 + step - 128) & 255))
    ld e,(iy + (sprite * 27 % 64 + step))
    ld h,0
    ld d,h
    call routine
sprite defl sprite + 1
    endm
    endm

move macro sprites, rows, lead
    ld a,(frames)
    add a,lead
    ld c,a
    ld b,0
    ld ix,columns + 128
    add ix,bc
    and 63
    ld c,a
    ld iy,rows
    add iy,bc
    visit blob_erase, sprites, 0
    visit blob_draw, sprites, 1
    endm

frame:
    ei
    halt
    move lower_count, lower_rows, 0
    move upper_count, upper_rows, 100
    ld hl,(frames)
    inc hl
    ld (frames),hl
    jp frame

frames:
    dw 0

    if $ > vectors
    .error "the program has run into the interrupt vectors"
    endif
    end start
