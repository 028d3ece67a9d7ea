-- Runs an assembler on a listing, in a temporary folder.
local builders = require("phaseshift.gallery.builders")
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")
local files = require("phaseshift.files")
local lfs = require("lfs")
local path = require("phaseshift.path")

local assemble = {}

---@class phaseshift.Program
---@field bytes string from its lowest address
---@field symbols table<string, integer>

local NOT_FOUND = { [127] = true, [127 * 256] = true, [9009] = true }

---@param folder string
---@param command string
---@return integer status
local function run(folder, command)
  local enter = path.on_windows and ('cd /d "%s"'):format(folder)
    or "cd '" .. folder:gsub("'", "'\\''") .. "'"
  local result, _, status = os.execute(("%s && (%s) >log.txt 2>&1"):format(enter, command))
  return status or result --[[@as integer]]
end

---@param folder string
---@param builder phaseshift.Builder
---@param out phaseshift.Listing
---@return phaseshift.Program
local function build(folder, builder, out)
  local source = builder.source and builder.source(out) or out:text()
  local writer = diagnostic.check(core.writer(false))
  diagnostic.check(writer:put(folder .. "/in.asm", source, true))
  local _, reasons = writer:finish()
  if reasons[1] then
    files.fail(folder, "write in", reasons[1])
  end
  for _, command in ipairs(builder.commands) do
    local status, program = run(folder, command), command:match("%S+")
    if NOT_FOUND[status] then
      diagnostic.raise {
        code = "no-assembler",
        message = ("the gallery is built with %s, which is not on PATH"):format(program),
        help = "install the package " .. builder.from,
      }
    elseif status ~= 0 then
      local notes = {}
      for line in files.read(folder .. "/log.txt"):sub(1, 1000):gmatch("[^\r\n]+") do
        notes[#notes + 1] = line
      end
      diagnostic.raise {
        code = "assembler",
        message = program .. " could not build the gallery",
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
  end
  for _, name in ipairs(out.dialect.folds_case and out.labels or {}) do
    symbols[name] = symbols[name] or symbols[name:upper()]
  end
  local skipped = builder.from_zero and out:value_of(out.file.origin or 0) or 0
  return { bytes = files.read(folder .. "/out.bin"):sub(skipped + 1), symbols = symbols }
end

---@param dialect phaseshift.Dialect
---@param cpu string
---@return fun(out: phaseshift.Listing): phaseshift.Program
function assemble.with(dialect, cpu)
  local builder = builders[cpu][dialect.name]
  if not builder then
    local known = require("phaseshift.tables").keys(builders[cpu])
    diagnostic.usage(
      dialect.name .. " cannot build a gallery",
      "use --assembler " .. table.concat(known, " or ")
    )
  end
  return function(out)
    local parent = os.getenv(path.on_windows and "TEMP" or "TMPDIR") or "/tmp"
    local folder = ("%s/phaseshift-%.0f-%s"):format(parent, core.now() * 1e6, tostring(out):match("%x+$"))
    local made, reason = lfs.mkdir(folder)
    if not made then
      files.fail(folder, "make", reason)
    end
    local program, fault = diagnostic.catch(build, folder, builder, out)
    for _, name in ipairs(files.list(folder)) do
      os.remove(folder .. "/" .. name)
    end
    lfs.rmdir(folder)
    return fault and diagnostic.raise(fault) or program
  end
end

return assemble
