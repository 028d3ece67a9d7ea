-- The machines, modules and templates of targets/.
local compat = require("phaseshift.compat")
local store = require("phaseshift.store")

local resources = { read = store.read }

local modules = {}

---Runs a Lua file of targets/ once, and returns its result. A table is returned as it is, so that a script's
---own target can hold its modules where a shipped one names them.
---@param name string|table such as "spectrum/target"
---@return any
function resources.module(name)
  if type(name) == "table" then
    return name
  end
  if modules[name] == nil then
    modules[name] = assert(compat.load(resources.read(name .. ".lua"), "@targets/" .. name .. ".lua"))()
  end
  return modules[name]
end

---@param name string
---@return boolean
function resources.has_machine(name)
  return name:match("^[a-z0-9_]+$") ~= nil and store.has(name .. "/target.lua")
end

---@return string[] names of the shipped machines, in byte order
function resources.machines()
  local names = {}
  for _, name in ipairs(store.folders()) do
    if resources.has_machine(name) then
      names[#names + 1] = name
    end
  end
  return names
end

return resources
