# -- A band is a sprite's rows within one row of cells. With A' = the rows left, and the screen's address in the
# -- registers `high` and `low` just below a band, this starts the next one and leaves by `go`, or jumps to `done`.
# local high, low, done, go = ...
    ex af,af'
    or a
    jr z,${done}
    ld b,8
# out:template("spectrum/take_rows.asm")
    ld a,${low}
    add a,32
    ld ${low},a
    ld c,a
    ${go and "jr c," .. go or "ret c"}
    ld a,${high}
    sub 8
    ld ${high},a
    ${go and "jp " .. go or "ret"}
