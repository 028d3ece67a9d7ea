-- --watch: runs a command again whenever something that it read has changed.
local core = require("phaseshift.core")

local POLL = 0.2
---File times come from a clock that may lag this far behind the real one.
local CLOCK_LAG = 0.02

---@param inputs string[]
---@param since number
---@param missing table<string, boolean> those that did not exist after the run
---@return boolean
local function any_changed(inputs, since, missing)
  for _, input in ipairs(inputs) do
    local changed = core.changed_at(input)
    if
      (changed == nil) ~= (missing[input] == true) or changed and changed >= since and changed <= core.now()
    then
      return true
    end
  end
  return false
end

---@param run fun(note_inputs: fun(read: string[])): integer gives the exit status
---@return integer status only if the usage is bad
return function(run)
  while true do
    local since, missing = core.now() - CLOCK_LAG, {}
    local inputs
    local status = run(function(read)
      inputs = read
    end)
    if status == 2 or not inputs then
      return status
    end
    for _, input in ipairs(inputs) do
      missing[input] = core.changed_at(input) == nil
    end
    io.stderr:write("phaseshift: watching for changes; Ctrl-C stops\n")
    repeat
      core.sleep(POLL)
    until any_changed(inputs, since, missing)
    core.sleep(POLL / 2) -- lets a paint program finish saving
  end
end
