-- The 68000 and the blitter, in MAME's Amiga 500.
local amiga = require("spec.support.emulator.machines.amiga")
local assemble = require("spec.support.assemble")

local DRIVER = [[
        dc.l $1000,reset
reset:  move.b #3,$bfe201
        move.b #2,$bfe001
        move.w #$8240,$dff096
again:  move.w d0,begin
empty:  rts
back:   move.w d0,finish
busy:   btst #6,$dff002
        bne.s busy
        bra.s again
begin:  dc.w 0
finish: dc.w 0
]]

local m68000 = {
  registers = { "d0", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "a0", "a1", "a2", "a3", "a4", "a5", "a6" },
  bits = 32,
  stack = 0x7FF00,
  kept = { "d2", "d3", "d4", "d5", "d6", "d7", "a2", "a3", "a4", "a5", "a6", "sp" },
}

---A data register named as `d0w` gets that low word under a high word of noise.
function m68000.adjust(registers, given)
  for number = 0, 7 do
    local name = "d" .. number
    registers[name] = registers[name] & ~0xFFFF | (given[name .. "w"] or registers[name]) & 0xFFFF
  end
end

return require("spec.support.cpu.mame")(m68000, "m68000", function()
  local driver = assemble.gas(DRIVER, { origin = 0xFC0000 })
  return amiga.with_kickstart(driver.bytes), driver.symbols
end)
