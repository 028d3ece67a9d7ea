-- The files of targets/, which lies beside the modules in a rock and two folders above them in a checkout.
-- The standalone executable has its own version of this module.
local core = require("phaseshift.core")
local files = require("phaseshift.files")
local lfs = require("lfs")

local store = {}

local here = debug.getinfo(1, "S").source:match("^@(.*)[/\\]")
local root = (core.real_path(lfs.attributes(here .. "/targets", "mode") and here or here .. "/../.."))
  .. "/targets/"

---@param name string a path inside targets/
---@return string bytes
function store.read(name)
  return files.read(root .. name)
end

---@param name string
---@return boolean
function store.has(name)
  return lfs.attributes(root .. name, "mode") == "file"
end

---@return string[] names at the top of targets/, in byte order
function store.folders()
  return files.list(root)
end

return store
