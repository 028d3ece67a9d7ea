-- The MAME backend. A machine's `system(job)` gives what spec.support.mame needs, the `boot` steps that start
-- the program, perhaps a `service` to run beside them, and the `noise`: spans of memory that power-on leaves unknown,
-- each in the CPU's memory unless it names a `device` and its `space`.
local mame = require("spec.support.mame")

return function(machine, job)
  local system = machine.system(job)
  local steps = { table.unpack(system.boot or {}) }
  table.move(job.script, 1, #job.script, #steps + 1, steps)
  local plan = { steps = steps, keys = job.keys, service = system.service, noise = system.noise }
  local process = mame.start(system, "steps", plan)
  local reply = process:receive()
  process:close()
  return reply
end
