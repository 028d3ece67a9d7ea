-- Tells a sprite file which of the runtime's names are under 256. An assembler with a linker must be told, since
-- it chooses each instruction's size before it can see their values.
local dialects = require("phaseshift.dialects")
local listing = require("phaseshift.assembly.listing")

---@param job phaseshift.Job
---@return fun(name: string): boolean
return function(job)
  local runtime
  return function(name)
    if not runtime then
      runtime = listing.new(dialects.find(job.machine.cpu))
      require("phaseshift.renderer").runtime(runtime, job)
    end
    local value = runtime:value_of(name)
    return value ~= nil and value >= 0 and value < 256
  end
end
