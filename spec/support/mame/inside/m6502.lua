-- The BBC's 6502 for calls.lua, with its ROMs made writable.
local host = require("spec.support.mame.inside.host")

local state, regions = host.state, host.machine.memory.regions

local m6502 = {
  hertz = 2000000,
  return_cycles = 6,
  last_address = 0xFFFF,
  stack_bias = 1,
  roms = {
    { first = 0x8000, last = 0xBFFF, region = regions[":swr"] },
    { first = 0xC000, last = 0xFBFF, region = regions[":mos"] },
  },
}

function m6502.holds(_, last)
  return last < 0xFC00
end

function m6502.address(address)
  return ("<I2"):pack(address - 1 & 0xFFFF)
end

function m6502.set(registers)
  state.A.value, state.X.value, state.Y.value = registers.a or 0, registers.x or 0, registers.y or 0
  state.P.value = registers.p or 0x34
end

function m6502.get()
  local p = state.P.value | 0x30
  return {
    a = state.A.value,
    x = state.X.value,
    y = state.Y.value,
    sp = state.SP.value,
    p = p,
    iff = ~p >> 2 & 1,
  }
end

function m6502.write(address, value, _, log)
  log(address, value)
  local rom = address >= 0x8000 and m6502.roms[address < 0xC000 and 1 or 2]
  if rom and address <= rom.last then
    rom.region:write_u8(address - rom.first, value)
  end
end

return m6502
