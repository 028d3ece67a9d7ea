-- The library calls of the Amiga's stand-in ROM. Memory, libraries and disk reads work; all else returns 0.
local host = require("spec.support.mame.inside.host")

local TRAP, EXEC, OTHER_LIBRARY, CHIP_END, CMD_READ = 0x104, 0x1000, 0x2000, 0x80000, 2

return function(service)
  local state, memory, free = host.state, host.memory, service.free
  local function allocate()
    local address, size = free, state.D0.value + 7 & ~7
    free = address + size <= CHIP_END and address + size or free
    return free > address and address or 0
  end
  local function open_library()
    return OTHER_LIBRARY
  end
  local function do_io()
    local request = state.A1.value
    if memory:read_u16(request + 28) == CMD_READ then
      local size, offset = memory:read_u32(request + 36), memory:read_u32(request + 44)
      assert(size % 512 == 0 and offset % 512 == 0, "trackdisk reads whole sectors")
      local data = service.disk:sub(offset + 1, offset + size)
      host.poke(memory:read_u32(request + 40), data .. ("\0"):rep(size - #data))
    end
    return 0
  end
  local calls = { [-198] = allocate, [-408] = open_library, [-552] = open_library, [-456] = do_io }
  host.on_write(TRAP, TRAP + 1, function(_, entry_end)
    local call = calls[entry_end - 6 - EXEC]
    state.D0.value = call and call() or 0
  end)
end
