-- The files of targets/, which lies beside the modules in a rock and two folders above them in a checkout.
local compat = require("phaseshift.compat")
local files = require("phaseshift.files")
local lfs = require("lfs")

local resources = {}

local root
---@param name string
---@return string path
local function locate(name)
  if not root then
    local here = debug.getinfo(1, "S").source:match("^@(.*)[/\\]")
    local beside = here .. "/targets/"
    root = require("phaseshift.core").real_path(
      lfs.attributes(beside, "mode") and beside or here .. "/../../targets"
    )
  end
  return root .. "/" .. name
end

---@param name string a path inside targets/
---@return string bytes
function resources.read(name)
  return files.read(locate(name))
end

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
  return name:match("^[a-z0-9_]+$") ~= nil and lfs.attributes(locate(name .. "/target.lua"), "mode") == "file"
end

---@return string[] names of the shipped machines, in byte order
function resources.machines()
  local names = {}
  for _, name in ipairs(files.list(locate(""))) do
    if resources.has_machine(name) then
      names[#names + 1] = name
    end
  end
  return names
end

return resources
