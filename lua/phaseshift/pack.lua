-- The `pack` command: a user's program in one of the containers of the machine's gallery.
local asm = require("phaseshift.formats.asm")
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")
local files = require("phaseshift.files")
local main = require("phaseshift.starter.main")
local outputs = require("phaseshift.outputs")
local path = require("phaseshift.path")

---@param file string
---@param message string
---@param help? string
---@return any never
local function refuse(file, message, help)
  return diagnostic.raise { file = file, code = "program", message = message, help = help }
end

---@param job phaseshift.Job
---@param show phaseshift.Show
---@param text string
---@return phaseshift.Program
---@return fun(): string
local function from_source(job, show, text)
  local file = core.real_path(job.options.program) --[[@as string]]
  local folder, build = path.split(path.normalise(file)), show.assemble
  local program = build(asm.listing(show.job), { file = file, folder = folder })
  show.assemble = function(out)
    return build(out, { folder = folder })
  end
  return program, function()
    return text
  end
end

---@param job phaseshift.Job
---@param bytes string
---@return phaseshift.Program
---@return fun(): string
local function from_binary(job, bytes)
  if job.options.assembler then
    diagnostic.usage("--assembler has no meaning for a .bin")
  end
  return { bytes = bytes, origin = 0, symbols = { game_start = job.options.address } }, function()
    return refuse(job.options.program, "a .bin does not say how to relocate it", "pack its source")
  end
end

---@param job phaseshift.Job
---@return { outputs: phaseshift.Output[], symbols: table<string, integer>, diagnostics: phaseshift.Diagnostic[] }
return function(job)
  local options = job.options
  local file = options.program or diagnostic.usage("no program was named")
  local starter, show = main.write(job)
  show.job.shared.diagnostics = job.shared.diagnostics
  show:choose_container(options.output)
  local bytes = files.read(file)
  job:note_input(file, true)

  local program, text
  if select(2, path.stem(file)) == "bin" then
    program, text = from_binary(job, bytes)
  elseif bytes:find("%z") then
    refuse(
      file,
      "this is not assembly source: it holds zero bytes",
      "name a binary .bin; save source as UTF-8"
    )
  else
    program, text = from_source(job, show, bytes)
  end
  show.source = { text = text }
  local symbols, usual = program.symbols, starter.file.address
  if program.bytes == "" then
    refuse(file, "the program is empty")
  elseif options.address and options.address ~= (symbols.game_origin or options.address) then
    refuse(file, ("game_origin is 0x%04X, which is not the --address"):format(symbols.game_origin))
  end
  program.origin = options.address
    or symbols.game_origin
    or usual and refuse(
      file,
      "nothing says where it lies",
      "add --address, or the label game_origin at its first byte"
    )
    or 0
  if not show.gallery.any_origin then
    show:require_origin(program, usual or 0, usual or 0)
  end
  program.symbols = setmetatable({}, {
    __index = function(_, name)
      name = main.renamed(name)
      return symbols[name]
        or refuse(file, ("a .%s needs source with the label %s"):format(show.container, name))
    end,
  })

  local saved = outputs.open(job)
  saved:put { path = options.output, data = show:contain(program) }
  return { outputs = saved:close(), symbols = symbols, diagnostics = job.shared.diagnostics }
end
