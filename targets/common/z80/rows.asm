# -- Runs `body` on each row of the clipped footprint, with DE at its first byte, and returns. The body may use
# -- every register but IX and IY, and HL passes from one row to the next.
# local job, screen, body = ...
    ld a,(ps_rows)
    ld b,a
@row:
    push bc
    push de
# body()
    pop de
# screen.next_line(out, job)
    pop bc
    djnz @row
    ret
