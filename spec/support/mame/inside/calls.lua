-- Serves pokes, peeks and lists of calls. The CPU runs a small driver: it writes to `begin`, returns into the
-- routine, which returns to `back`, writes to `finish`, waits for any blitter and starts again.
local host = require("spec.support.mame.inside.host")

local plan, cpu
local clean, dirty = {}, {} -- bytes as last poked; addresses written since
local call, result, started, overhead
local results = {} -- of the list being served

local function store(address, value)
  for _, rom in ipairs(cpu.roms) do
    if address >= rom.first and address <= rom.last then
      return rom.region:write_u8(address - rom.first, value)
    end
  end
  host.memory:write_u8(address, value)
end

local function poke(address, bytes)
  assert(cpu.holds(address, address + #bytes - 1), "a poke outside the core's memory")
  for offset = 0, #bytes - 1 do
    clean[address + offset], dirty[address + offset] = bytes:byte(offset + 1), nil
    store(address + offset, clean[address + offset])
  end
end

local function undo(first, size)
  for address in pairs(dirty) do
    if address >= first and address < first + size then
      store(address, clean[address] or 0)
      dirty[address] = nil
    end
  end
end

local function log(address, value)
  local count = #result.addresses + 1
  result.addresses[count], result.values[count] = address, value
  dirty[address] = cpu.holds(address, address) or nil
end

-- Sets the CPU up, and comes back once the routine has returned and the hardware has settled.
local function perform(request)
  for address, bytes in pairs(request.poke or {}) do
    poke(address, bytes)
  end
  local frame = cpu.address(request.address) .. cpu.address(plan.back)
  cpu.set(request.registers)
  host.state.SP.value = request.registers.sp - #frame
  host.poke(request.registers.sp - #frame + (cpu.stack_bias or 0), frame)
  call, result, started = request, { addresses = {}, values = {}, ports = {} }, host.machine.time
  coroutine.yield()
  if request.undo then
    undo(request.undo[1], request.undo[2])
  end
  return result
end

local function elapsed()
  return math.floor((host.machine.time - started):as_double() * cpu.hertz + 0.5) - (overhead or 0)
end

local function serve()
  local idle = { address = plan.empty, registers = { sp = plan.stack }, limit = math.huge }
  overhead = perform(idle).cycles - cpu.return_cycles
  host.send {}
  while true do
    local request, reply = host.receive(), { results = {} }
    if request.wipe then
      for address in pairs(clean) do
        dirty[address] = true
      end
      clean = {}
      undo(0, math.huge)
    elseif request.poke then
      poke(request.poke, request.bytes)
    elseif request.peek then
      reply.bytes = host.peek(request.peek, request.size)
    end
    results = reply.results
    for index, each in ipairs(request.calls or {}) do
      reply.results[index] = perform(each)
    end
    reply.seconds = host.machine.time.seconds
    host.send(reply)
  end
end

return function(given)
  plan, cpu = given, require("spec.support.mame.inside." .. given.name)
  local resume, running = coroutine.wrap(serve), false
  host.on_write(0, cpu.last_address, function(address, value, mask)
    if running and address == plan.finish then
      running = false
      result.cycles, result.registers = elapsed(), cpu.get()
    elseif running then
      cpu.write(address, value, mask, log, result)
    elseif address == plan.begin then
      if result and cpu.settle then
        cpu.settle(log)
      end
      resume()
      running = true
    end
  end)
  host.each_frame(function()
    if call and elapsed() > call.limit then
      host.finish { results = results, ended = true }
    end
  end)
end
