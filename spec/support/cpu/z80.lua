-- The Z80, on libz80ex.
local new_core = assert(package.loadlib("build/spec/z80ex.so", "luaopen_z80ex"))()

local z80 = {
  registers = { "af", "bc", "de", "hl", "ix", "iy", "af_", "bc_", "de_", "hl_" },
  bits = 16,
  halves = { "af", "bc", "de", "hl" },
  stack = 0xFFF0,
  kept = { "ix", "iy", "sp", "iff" },
}

function z80.adjust(registers, given)
  registers.i = given.i or 0
end

function z80.start(options)
  local core = new_core(options.timing, options.pages)
  local hooks = options.hooks or {}
  local engine = { z80 = core }

  function engine.poke(address, bytes)
    core:poke(address, bytes)
  end

  function engine.peek(address, size)
    return core:peek(address, size)
  end

  function engine.run(calls)
    local results = {}
    for index, call in ipairs(calls) do
      for address, bytes in pairs(call.poke or {}) do
        core:poke(address, bytes)
      end
      call.registers.pc = call.address
      results[index] = core:call(hooks, call.registers, call.limit, call.interrupt_at, call.interrupt_every)
      if not results[index] then
        break
      end
      if call.undo then
        core:undo(call.undo[1], call.undo[2])
      end
    end
    return results
  end

  return engine
end

return z80
