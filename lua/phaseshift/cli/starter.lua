-- The `init` command, which tells the project how it was run, for a phaseshift that is not on PATH.
local core = require("phaseshift.core")

---@param arguments table
---@return integer status
return function(arguments)
  local words, index = { arg[0]:find("[/\\]") and core.real_path(arg[0]) or arg[0] }, -1
  while arg[index] do
    table.insert(words, 1, arg[index])
    index = index - 1
  end
  arguments.launcher = words
  return require("phaseshift.cli").call("init", arguments)
end
