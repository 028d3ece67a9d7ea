-- Runs build/phaseshift, and makes art files for it.
local shell = require("spec.support.shell")

local command = { path = shell.absolute("build/phaseshift") }

local function with_path(words)
  local argv = { command.path }
  for _, word in ipairs(words) do
    argv[#argv + 1] = word
  end
  return argv
end

---Returns the exit status, stdout and stderr. `options` are those of `shell.run`.
function command.run(words, options)
  return shell.run(with_path(words), options)
end

---Returns stdout and stderr; raises unless the status is 0.
function command.check(words, options)
  return shell.check(with_path(words), options)
end

---A new folder holding files, given as { [relative path] = bytes }.
function command.folder(contents)
  local folder = shell.temp_dir()
  for name, bytes in pairs(contents) do
    shell.write(folder .. "/" .. name, bytes)
  end
  return folder
end

---The relative paths of every file under a folder, sorted.
function command.tree(folder)
  local names = {}
  for name in
    shell.check("find . ! -type d -print0 | LC_ALL=C sort -z", { cwd = folder }):gmatch("%./([^%z]*)")
  do
    names[#names + 1] = name
  end
  return names
end

return command
