-- The Game Boy's CPU for calls.lua.
local host = require("spec.support.mame.inside.host")

local state, enable = host.state, host.item(":maincpu", "m_enable")
local PAIRS = {
  af = { state.A, state.F },
  bc = { state.B, state.C },
  de = { state.D, state.E },
  hl = { state.H, state.L },
}

local gb = {
  hertz = 4194304,
  return_cycles = 16,
  last_address = 0xFFFF,
  roms = { { first = 0, last = 0x7EFF, region = host.machine.memory.regions[":cartslot:rom"] } },
}

function gb.holds(first, last)
  return last < 0x7F00 or first >= 0x8000 and last < 0xFF00 or first >= 0xFF80 and last < 0xFFFF
end

function gb.address(address)
  return ("<I2"):pack(address)
end

function gb.set(registers)
  for name, halves in pairs(PAIRS) do
    halves[1].value, halves[2].value = (registers[name] or 0) >> 8, (registers[name] or 0) & 255
  end
  enable:write(0, registers.iff or 0)
end

function gb.get()
  local registers = { sp = state.SP.value, iff = enable:read(0) & 1 }
  for name, halves in pairs(PAIRS) do
    registers[name] = halves[1].value << 8 | halves[2].value
  end
  return registers
end

function gb.write(address, value, _, log)
  log(address, value)
end

return gb
