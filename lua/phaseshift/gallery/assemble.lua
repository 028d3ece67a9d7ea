-- Runs an assembler on a listing or a user's source, in a temporary folder.
local ascii = require("phaseshift.ascii")
local builders = require("phaseshift.gallery.builders")
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")
local files = require("phaseshift.files")
local lfs = require("lfs")
local path = require("phaseshift.path")

local assemble = {}

---@class phaseshift.Program
---@field bytes string from its lowest address
---@field origin integer that address
---@field symbols table<string, integer>

---A user's source, which is assembled in place of the listing; or with no `file`, where a listing's includes are.
---@class phaseshift.UserSource
---@field file string? a real path
---@field folder string likewise

---@param program string
---@return boolean
local function is_on_path(program)
  for folder in (os.getenv("PATH") or ""):gmatch(path.on_windows and '[^;"]+' or "[^:]+") do
    for _, ending in ipairs(path.on_windows and { ".exe", ".bat", ".cmd" } or { "" }) do
      if lfs.attributes(folder .. "/" .. program .. ending, "mode") then
        return true
      end
    end
  end
  return false
end

---@param folder string
---@param command string
---@return integer status
local function run(folder, command)
  local enter = (path.on_windows and "cd /d " or "cd ") .. path.quoted(folder)
  local result, _, status = os.execute(("%s && >log.txt %s 2>errors.txt"):format(enter, command))
  return status or result --[[@as integer]]
end

---@param command string
---@param builder phaseshift.Builder
---@param user phaseshift.UserSource
---@return string
local function for_user(command, builder, user)
  local program, before, after = command:match("^(%S+)(.*)in%.asm(.*)$")
  local file = user.file and path.quoted(user.file) or "in.asm"
  return program .. " " .. builder.search .. path.quoted(user.folder) .. before .. file .. after
end

---@param folder string
---@param builder phaseshift.Builder
---@param out phaseshift.Listing
---@param user? phaseshift.UserSource
---@return phaseshift.Program
local function build(folder, builder, out, user)
  local source = builder.source and builder.source(out) or out:text()
  local writer = diagnostic.check(core.writer(false))
  diagnostic.check(writer:put(folder .. "/in.asm", source, true))
  local _, reasons = writer:finish()
  if reasons[1] then
    files.fail(folder, "write in", reasons[1])
  end
  local noun = user and "program" or "gallery"
  for index, command in ipairs(builder.commands) do
    command = user and index == 1 and for_user(command, builder, user) or command
    local status, program = run(folder, command), command:match("%S+")
    if status ~= 0 and not is_on_path(program) then
      diagnostic.raise {
        code = "no-assembler",
        message = ("the %s is built with %s, which is not on PATH"):format(noun, program),
        help = "install the package " .. builder.from,
      }
    elseif status ~= 0 then
      local notes = {}
      local printed = files.read(folder .. "/errors.txt") .. "\n" .. files.read(folder .. "/log.txt")
      for line in printed:sub(1, 1000):gmatch("[^\r\n]+") do
        notes[#notes + 1] = line
      end
      diagnostic.raise {
        code = "assembler",
        message = program .. " could not build the " .. noun,
        notes = notes,
      }
    end
  end
  local symbols = {}
  for name, value in files.read(folder .. "/" .. (builder.symbols_in or "out.sym")):gmatch(builder.symbol) do
    if builder.value_first then
      name, value = value, name
    end
    symbols[name] = builder.number and builder.number(value) or tonumber(value, 16)
    if user and out.dialect.folds_case then
      symbols[ascii.lower(name)] = symbols[name]
    end
  end
  for _, name in ipairs(out.dialect.folds_case and out.labels or {}) do
    symbols[name] = symbols[name] or symbols[ascii.upper(name)]
  end
  local origin = out.file.address or 0
  local bytes = files.read(folder .. "/out.bin"):sub(builder.from_zero and origin + 1 or 1)
  return { bytes = bytes, origin = origin, symbols = symbols }
end

---@param dialect phaseshift.Dialect
---@param cpu string
---@return fun(out: phaseshift.Listing, user?: phaseshift.UserSource): phaseshift.Program
function assemble.with(dialect, cpu)
  local builder = builders[cpu][dialect.name]
  if not builder then
    local known = require("phaseshift.tables").keys(builders[cpu])
    diagnostic.usage(
      dialect.name .. " cannot build a gallery",
      "use --assembler " .. table.concat(known, " or ")
    )
  end
  return function(out, user)
    local parent = os.getenv(path.on_windows and "TEMP" or "TMPDIR") or "/tmp"
    local folder = ("%s/phaseshift-%.0f-%s"):format(parent, core.now() * 1e6, tostring(out):match("%x+$"))
    local made, reason = lfs.mkdir(folder)
    if not made then
      files.fail(folder, "make", reason)
    end
    local program, fault = diagnostic.catch(build, folder, builder, out, user)
    for _, name in ipairs(files.list(folder)) do
      os.remove(folder .. "/" .. name)
    end
    lfs.rmdir(folder)
    return fault and diagnostic.raise(fault) or program
  end
end

return assemble
