-- The Amiga's 68000 for calls.lua. No tap sees the blitter's writes, so their addresses are worked out
-- from its registers, and their values read once it has finished.
local host = require("spec.support.mame.inside.host")

local CUSTOM, DMACONR, BUSY = 0xDFF000, 0x02, 0x4000
local BLTCON0, BLTCON1, BLTDPTH, BLTDPTL, BLTSIZE, BLTDMOD, BLTADAT = 0x40, 0x42, 0x54, 0x56, 0x58, 0x66, 0x74

local m68000 = { hertz = 7093790, return_cycles = 16, last_address = 0xFFFFFF, roms = {} }

local entries, chip, blitted = {}, {}, {}
for number = 0, 7 do
  entries["d" .. number] = host.state["D" .. number]
  entries["a" .. number] = number < 7 and host.state["A" .. number] or nil
end

function m68000.holds(_, last)
  return last < 0x80000
end

function m68000.address(address)
  return (">I4"):pack(address)
end

function m68000.set(registers)
  for name, entry in pairs(entries) do
    entry.value = registers[name] or 0
  end
end

function m68000.get()
  local registers = { sp = host.state.SP.value }
  for name, entry in pairs(entries) do
    registers[name] = entry.value
  end
  return registers
end

local function follow_blit(size)
  assert((chip[BLTCON1] or 0) & 1 == 0, "the blitter's line mode is not followed")
  if chip[BLTCON0] & 0x100 == 0 then
    return
  end
  local direction = (chip[BLTCON1] or 0) & 2 == 0 and 1 or -1
  local pointer, modulo =
    chip[BLTDPTH] << 16 | chip[BLTDPTL] & ~1, ((chip[BLTDMOD] or 0) & ~1 ~ 0x8000) - 0x8000
  for _ = 0, (size >> 6) - 1 & 1023 do
    for _ = 0, size - 1 & 63 do
      blitted[#blitted + 1] = pointer & 0xFFFFFF
      pointer = pointer + 2 * direction
    end
    pointer = pointer + modulo * direction
  end
  chip[BLTDPTH], chip[BLTDPTL] = pointer >> 16 & 0xFFFF, pointer & 0xFFFF
end

local function write_chip(register, value, result)
  table.insert(result.ports, { port = CUSTOM + register, value = value })
  if register >= BLTCON0 and register <= BLTADAT and host.memory:read_u16(CUSTOM + DMACONR) & BUSY ~= 0 then
    result.fault = ("wrote to $%X while the blitter was busy"):format(CUSTOM + register)
  end
  chip[register] = value
  if register == BLTSIZE then
    follow_blit(value)
  end
end

function m68000.write(address, value, mask, log, result)
  if address & ~0x1FF == CUSTOM then
    return write_chip(address - CUSTOM, value, result)
  end
  if mask & 0xFF00 ~= 0 then
    log(address, value >> 8)
  end
  if mask & 0xFF ~= 0 then
    log(address + 1, value & 255)
  end
end

function m68000.settle(log)
  for _, address in ipairs(blitted) do
    m68000.write(address, host.memory:read_u16(address), 0xFFFF, log, { ports = {} })
  end
  blitted = {}
end

return m68000
