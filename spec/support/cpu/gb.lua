-- The Game Boy's CPU, in MAME.
local assemble = require("spec.support.assemble")
local machine = require("spec.support.emulator.machines.gb")
local parts = require("spec.support.emulator.parts")

local DRIVER = [[
        xor a
        ldh (0x40),a
        ldh (0xFF),a
again:  ld (begin),a
empty:  ret
back:   ld (finish),a
        jr again
begin:  .db 0
finish: .db 0
]]

local PAIRS = { "af", "bc", "de", "hl" }
local gb = { registers = PAIRS, halves = PAIRS, bits = 16, stack = 0xDFF0, kept = { "sp", "iff" } }

function gb.adjust(registers)
  registers.af = registers.af & 0xFFF0
end

return require("spec.support.cpu.mame")(gb, "gb", function()
  local driver = assemble.sdasgb(DRIVER, { origin = 0x7F00 })
  local rom = parts.patch(parts.rom(32768), 0x7F00, driver.bytes)
  rom = parts.patch(parts.patch(rom, 0x100, "\xC3\x00\x7F"), 0x14D, "\xE7")
  return machine.system { bytes = rom, file = parts.file("driver.gb", rom) }, driver.symbols
end)
