-- What the CPUs that run in MAME share: one process for each, wiped for every new core.
local mame = require("spec.support.mame")

-- MAME stops after 299 emulated seconds, so a process that has used this many is replaced.
local SECONDS_IN_SERVICE = 60

---Gives a CPU its `start`. `boot()` returns the system, and the driver's symbols as inside/calls.lua names them.
return function(kind, name, boot)
  local process, seconds, current

  function kind.start()
    if process and (not process.requests or seconds > SECONDS_IN_SERVICE) then
      process:close()
      process = nil
    end
    if not process then
      local system, symbols = boot()
      local plan = { name = name, stack = kind.stack }
      for _, symbol in ipairs { "begin", "finish", "back", "empty" } do
        plan[symbol] = symbols[symbol]
      end
      process = mame.start(system, "calls", plan)
      process:receive()
    end

    local engine = {}
    current = engine
    local function ask(request)
      assert(current == engine, "a newer core has replaced this one")
      local reply = process:ask(request)
      seconds = reply.seconds
      if reply.ended then
        process:close()
      end
      return reply
    end
    function engine.poke(address, bytes)
      ask { poke = address, bytes = bytes }
    end
    function engine.peek(address, size)
      return ask({ peek = address, size = size }).bytes
    end
    function engine.run(calls)
      return ask({ calls = calls }).results
    end
    ask { wipe = true }
    return engine
  end

  return kind
end
