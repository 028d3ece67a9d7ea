-- Calls routines on third-party CPU cores. See docs/testing.md.
local cpu = {}

local Core = {}
Core.__index = Core

local modules = { z80 = "z80", ["6502"] = "m6502", ["68000"] = "m68000", gb = "gb" }

---A core whose memory is all zeros. `options.cpu` is "z80", "6502", "68000" or "gb".
function cpu.new(options)
  local kind = require("spec.support.cpu." .. assert(modules[options.cpu], "unknown CPU"))
  local engine = kind.start(options)
  return setmetatable({
    kind = kind,
    engine = engine,
    z80 = engine.z80,
    stack = options.stack or kind.stack,
    limit = options.limit or 5000000,
    noise = 1,
  }, Core)
end

function Core:poke(address, bytes)
  self.engine.poke(address, bytes)
end

function Core:peek(address, size)
  return self.engine.peek(address, size or 1)
end

---Pokes what `assemble` returned.
function Core:load(program)
  self:poke(program.origin, program.bytes)
end

-- Registers that a call does not name hold noise, so that no routine can lean on them.
local function entry_registers(core, given)
  local kind, noise = core.kind, core.noise
  local mask = (1 << kind.bits) - 1
  local registers = { sp = core.stack, iff = kind.halves and (given.iff or 0) }
  for _, name in ipairs(kind.registers) do
    noise = noise * 6364136223846793005 + 1442695040888963407
    registers[name] = (given[name] or noise >> 32) & mask
  end
  core.noise = noise
  for _, pair in ipairs(kind.halves or {}) do
    local high, low = given[pair:sub(1, 1)], given[pair:sub(2, 2)]
    registers[pair] = ((high or registers[pair] >> 8) & 255) << 8 | (low or registers[pair]) & 255
  end
  if kind.adjust then
    kind.adjust(registers, given)
  end
  return registers
end

local function add_halves(kind, registers)
  for _, pair in ipairs(kind.halves or {}) do
    registers[pair:sub(1, 1)], registers[pair:sub(2, 2)] = registers[pair] >> 8, registers[pair] & 255
  end
end

---Makes a list of calls in order and returns their results. Raises if one does not return.
function Core:run(calls)
  local requests = {}
  for index, call in ipairs(calls) do
    requests[index] = {
      address = assert(call.address, "a call needs an address"),
      registers = entry_registers(self, call.registers or {}),
      poke = call.poke,
      undo = call.undo,
      limit = call.limit or self.limit,
      interrupt_at = call.interrupt_at or call.interrupt_every,
      interrupt_every = call.interrupt_every,
    }
  end
  local results = self.engine.run(requests)
  for index, request in ipairs(requests) do
    local result = results[index]
    if not result or result.cycles > request.limit then
      local name = calls[index].name or ("the call of $%X"):format(request.address)
      error(("%s did not return within %d cycles"):format(name, request.limit), 2)
    end
    result.before = request.registers
    add_halves(self.kind, result.before)
    add_halves(self.kind, result.registers)
  end
  return results
end

function Core:call(address, registers)
  return self:run({ { address = address, registers = registers } })[1]
end

return cpu
