# -- Follows the wait for a frame, in a --play gallery with one screen. `ahead_from` is the first line whose sprite
# -- can be redrawn before the beam comes, `lines_above` counts those before line 0, and `pause` djnz turns fill a line.
# local bank, ahead_from, lines_above, pause = ...
; A sprite low on the screen is redrawn ahead of the beam, and one higher up once the beam has passed it
    ld hl,(gallery_y)
    ld de,${(select(2, bank:offset(0)) - ahead_from) % 65536}
    add hl,de
    bit 7,h
    ret z
    ld de,${lines_above + ahead_from + bank.height + 2}
    add hl,de
@line:
    ld b,${pause}
@pause:
    djnz @pause
    dec hl
    ld a,h
    or l
    jr nz,@line
