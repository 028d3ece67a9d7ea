-- The 6502, in MAME's BBC Micro.
local assemble = require("spec.support.assemble")
local bbc = require("spec.support.emulator.machines.bbc")

local DRIVER = [[
        !byte 0
        * = $ff00
reset   lda #$7f
        sta $fe4e
        sta $fe6e
        lda #0
        sta $fe30
-       sta begin
empty   rts
back    sta finish
        jmp -
lost    jmp lost
begin   !byte 0
finish  !byte 0
        * = $fffa
        !word lost, reset, lost
]]

local m6502 = {
  registers = { "a", "x", "y", "p" },
  bits = 8,
  stack = 0x1FF,
  pushes_at_sp = true,
  kept = { "sp", "iff" },
}

---Unless a call names `p`, decimal mode is off and the I flag follows `iff`.
function m6502.adjust(registers, given)
  registers.p = given.p and given.p | 0x30 or registers.p & 0xC3 | (given.iff == 1 and 0x30 or 0x34)
  registers.iff = ~registers.p >> 2 & 1
end

return require("spec.support.cpu.mame")(m6502, "m6502", function()
  local driver = assemble.acme(DRIVER, { origin = 0xC000 })
  return bbc.with_mos(driver.bytes), driver.symbols
end)
