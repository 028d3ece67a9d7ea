-- Starter projects, made and built as a user would.
local command = require("spec.support.command")
local shell = require("spec.support.shell")

local project = {}

---Runs make, and returns the outputs that it made again.
function project.make(folder)
  local made = {}
  local printed, warnings = shell.check({ "make" }, { cwd = folder, env = { MAKEFLAGS = "" }, timeout = 60 })
  assert(warnings == "", warnings)
  for output in printed:gmatch("run build%.lua (%S+)") do
    made[#made + 1] = output
  end
  return made
end

---A new project in a folder whose name a shell or Make could misread.
function project.new(target)
  local folder = shell.temp_dir() .. "/Jo's $new #1 game"
  command.check { "init", "-t", target, folder }
  return folder
end

function project.edit(file, old, new)
  local text, count = shell.read(file):gsub(old, new)
  assert(count > 0, "nothing was edited")
  shell.write(file, text)
end

return project
