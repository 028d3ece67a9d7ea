-- What every script inside MAME shares. Scripts leave by os.exit, because MAME's own exit often crashes.
local channel = require("spec.support.mame.channel")

local host = { machine = _G.manager.machine, taps = {} }

local replies = assert(io.open("/dev/fd/3", "wb"))

function host.send(message)
  channel.send(replies, message)
end

function host.receive()
  return channel.receive(io.stdin) or os.exit(0)
end

function host.finish(message)
  host.send(message)
  os.exit(0)
end

-- MAME only prints an error in a callback, and carries on.
local function guarded(callback)
  return function(...)
    local ok, problem = pcall(callback, ...)
    if not ok then
      host.finish { error = tostring(problem) }
    end
  end
end

function host.each_frame(callback)
  _G.emu.register_frame_done(guarded(callback))
end

---Calls back with the address, value and lane mask of each write. A tap lasts while something refers to it.
function host.on_write(first, last, callback, space)
  host.taps[#host.taps + 1] = (space or host.memory):install_write_tap(
    first,
    last,
    "write",
    guarded(callback)
  )
end

function host.on_read(address, callback)
  host.taps[#host.taps + 1] = host.memory:install_read_tap(address, address, "read", guarded(callback))
end

---A device's saved variable, with `read` and `write` by index.
function host.item(tag, name)
  return _G.emu.item((assert(host.machine.devices[tag].items["0/" .. name], name)))
end

function host.poke(address, bytes)
  for offset = 1, #bytes do
    host.memory:write_u8(address + offset - 1, bytes:byte(offset))
  end
end

function host.peek(address, size)
  local bytes = {}
  for offset = 1, size do
    bytes[offset] = string.char(host.memory:read_u8(address + offset - 1))
  end
  return table.concat(bytes)
end

function host.start(script, cpu_tag, plan)
  guarded(function()
    host.cpu = host.machine.devices[cpu_tag]
    host.memory, host.state = host.cpu.spaces.program, host.cpu.state
    if host.machine.devices[":copper"] then
      -- MAME's Amiga starts with a pending write to a random chip register.
      host.item(":copper", "m_pending_offset"):write(0, 0)
    end
    require("spec.support.mame.inside." .. script)(plan)
  end)()
end

return host
