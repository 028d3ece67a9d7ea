-- lua launcher.lua FOLDER MODULES SOURCE...
-- Compiles the sources and argparse into FOLDER, and prints a script that starts the command from there, with the C
-- module from MODULES. Compiling Lua would otherwise take half the time of converting one sprite.
local lfs = require("lfs")

local here = lfs.currentdir() .. "/"
local folder, modules = here .. arg[1], here .. arg[2]

---@param source string
---@param name string its path as a module
local function compile(source, name)
  local made = folder
  for part in name:gmatch("([^/]*)/") do
    made = made .. "/" .. part
    lfs.mkdir(made)
  end
  local file = assert(io.open(folder .. "/" .. name, "wb"))
  assert(file:write(string.dump(assert(loadfile(source)))))
  assert(file:close())
end

assert(lfs.mkdir(folder))
for index = 3, #arg do
  compile(here .. arg[index], (arg[index]:gsub("^lua/", ""):gsub("/init%.lua$", ".lua")))
end
compile(debug.getinfo(require("argparse")().parse, "S").source:sub(2), "argparse.lua")

print(("package.path = %q .. package.path"):format(folder .. "/?.lua;"))
print(("package.cpath = %q .. package.cpath"):format(modules .. "/?.so;"))
