# -- The rows of one operation, for ps_walk. ps_run_NAME is unrolled for the widest row, and is entered part of the
# -- way down for others; ps_long_NAME, just before it, takes any width.
# local z80n, name, widest, after = ...
# local block = name == "mask" and z80n.ldirx or name ~= "xor" and name ~= "or" and "ldir"
# local function pixel()
#   if block then
    ${name == "mask" and z80n.ldix or "ldi"}
#   else
#     out:template("common/z80/blend.asm", name)
    ld (de),a
    inc de
#   end
# end

ps_long_${name}:
    jp ps_loop_${name}
ps_run_${name}:
# for _ = 1, widest do pixel() end
ps_done_${name}:
# if after then after() end
    ld a,(ps_skip)
    ${z80n.add_de_a}
    dec b
    ret z
    xor a
    ld c,d
    jp (ix)
ps_loop_${name}:
    push bc
    ld a,(ps_skip)
    cpl
# if block then
    ld c,a
    xor a
    ld b,a
    inc bc
    ${block}
# else
    ld b,a
    inc b
@pixel:
#   pixel()
    djnz @pixel
# end
    pop bc
    jp ps_done_${name}
