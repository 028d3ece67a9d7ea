-- Rewrites the rockspec's list of files, since LuaRocks installs only those that it names:
--
--     git ls-files | lua rockspec/update.lua [--check]
local ROCKSPEC = "rockspec/phaseshift-scm-1.rockspec"
local MARK = "-- The rest is written by update.lua.\n"

local sources, modules, data = {}, {}, {}
for file in io.lines() do
  local module = file:match("^lua/(phaseshift/.*)%.lua$")
  if file:find("^csrc/.*%.c$") and not file:find("^csrc/standalone/") then
    sources[#sources + 1] = ("    %q,\n"):format(file)
  elseif module and module ~= "phaseshift/cli/main" then
    modules[#modules + 1] = ("build.modules[%q] = %q\n"):format(module:gsub("/", "."), file)
  elseif file:find("^targets/") and not file:find("Makefile$") and not file:find("%.inc$") then
    -- The key picks the folder. A Lua file takes the key's last part as its name; others keep their own.
    local key = "phaseshift." .. file:gsub("%.lua$", ""):gsub("%.", "_"):gsub("/", ".")
    data[#data + 1] = ("build.install.lua[%q] = %q\n"):format(key, file)
  end
end

local file = assert(io.open(ROCKSPEC, "rb"))
local old = file:read("*a")
file:close()
local new = table.concat {
  old:sub(1, select(2, old:find(MARK, 1, true))),
  'build.modules["phaseshift.core"].sources = {\n',
  table.concat(sources),
  "}\n",
  table.concat(modules),
  table.concat(data),
}
if new ~= old and arg[1] == "--check" then
  io.stderr:write(ROCKSPEC, " is stale: run `git ls-files | lua rockspec/update.lua`\n")
  os.exit(1)
elseif new ~= old then
  file = assert(io.open(ROCKSPEC, "wb"))
  assert(file:write(new))
  assert(file:close())
end
