-- Reading files and folders, with failures as diagnostics.
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")
local lfs = require("lfs")

local files = {}

---Raises a failure of the operating system.
---@param file string
---@param action string such as "read"
---@param reason? string as Lua or LuaFileSystem gave it
---@return any never
function files.fail(file, action, reason)
  local cause = (reason or "unknown cause"):match("([^:]*)$"):gsub("^ ", "")
  return diagnostic.raise { file = file, code = "io", message = ("cannot %s it: %s"):format(action, cause) }
end

---@param file string
---@return string bytes
function files.read(file)
  local bytes, reason = core.read_file(file)
  if not bytes then
    files.fail(file, "read", reason)
  end
  return bytes --[[@as string]]
end

---@param folder string
---@return string[] names in byte order, without `.` and `..`
function files.list(folder)
  local ok, step, state = pcall(lfs.dir, folder == "" and "." or folder)
  if not ok then
    files.fail(folder, "list", step)
  end
  local names = {}
  for name in step, state do
    if name ~= "." and name ~= ".." then
      names[#names + 1] = name
    end
  end
  return core.sorted(names)
end

return files
