-- The `run` command.
local compat = require("phaseshift.compat")
local files = require("phaseshift.files")
local path = require("phaseshift.path")

---@param arguments { script: string[] } its path, then its arguments
---@return integer status
return function(arguments)
  local words = arguments.script
  local script = path.normalise(table.remove(words, 1))
  local source = files.read(script):gsub("^\239\187\191", ""):gsub("^#", "--")
  words[0] = script
  _G.arg = words
  package.path = ("%s?.lua;%s"):format(path.split(script), package.path)
  local chunk, reason = compat.load(source, "@" .. script)
  local ok = chunk ~= nil
  if chunk then
    ok, reason = pcall(chunk, compat.unpack(words))
  end
  if not ok then
    io.stderr:write(tostring(reason), "\n")
  end
  return ok and 0 or 1
end
