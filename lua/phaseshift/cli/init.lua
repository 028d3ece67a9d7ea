-- The command. Exit status: 0 done; 1 bad art, stale output or a broken budget; 2 bad usage.
local compat = require("phaseshift.compat")
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")
local parser = require("phaseshift.cli.parser")
local phaseshift = require("phaseshift")

local cli = {}

---Prints diagnostics, then a count of the errors.
---@param diagnostics phaseshift.Diagnostic[]
---@return integer status
local function report_faults(diagnostics)
  for _, fault in ipairs(diagnostics) do
    io.stderr:write(diagnostic.format(fault), "\n")
  end
  local errors = diagnostic.errors(diagnostics)
  if diagnostic.any_usage(errors) then
    return 2
  elseif errors[1] then
    io.stderr:write("phaseshift: ", diagnostic.count(#errors, "error"), "\n")
    return 1
  end
  return 0
end

---Calls an API function and prints what came of it.
---@param name string
---@param arguments table
---@return integer status
function cli.call(name, arguments)
  local clear_bar
  if arguments.source and not arguments.quiet and core.stderr_is_terminal() then
    arguments.progress, clear_bar = require("phaseshift.cli.progress").bar(io.stderr, core.now)
  end
  local report, _, diagnostics = phaseshift[name](arguments)
  if clear_bar then
    clear_bar()
  end
  if report and not (arguments.quiet and (arguments.output or arguments.folder)) then
    local _, reason = io.stdout:write(require("phaseshift.cli.summary")(report, arguments))
    reason = reason or select(2, io.stdout:flush())
    if reason then
      require("phaseshift.files").fail("standard output", "write", reason)
    end
  end
  return report_faults(diagnostics or report.diagnostics)
end

---@param argv string[]
---@return integer status
local function dispatch(argv)
  local name = argv[1]
  local words = { select(2, compat.unpack(argv)) }
  if name == "help" and words[1] then
    name, words = words[1], { "--help" }
  end
  if name == "--version" then
    io.stdout:write("phaseshift ", phaseshift.version, "\n")
    return 0
  elseif not name or name == "--help" or name == "-h" or name == "help" then
    (name and io.stdout or io.stderr):write(parser.overview(), "\n")
    return name and 0 or 2
  end
  local command = parser.command(name)
  if name == "run" and words[1] and words[1]:sub(1, 1) ~= "-" then
    table.insert(words, 1, "--") -- the rest belongs to the script
  end
  local arguments = parser.parse(command, words)
  if command.run then
    return require(command.run)(arguments)
  elseif arguments.watch then
    arguments.watch = nil
    return require("phaseshift.cli.watch")(function(note_inputs)
      arguments.inputs = note_inputs
      return cli.call(name, arguments)
    end)
  end
  return cli.call(name, arguments)
end

---@param argv string[]
---@return integer status
function cli.main(argv)
  core.prefer_huge_pages()
  local ok, status, fault = pcall(diagnostic.catch, dispatch, argv)
  if not ok then
    local interrupted = tostring(status):find("interrupted!$")
    fault =
      { severity = "error", code = "internal", message = interrupted and "interrupted" or tostring(status) }
  end
  return fault and report_faults { fault } or status
end

return cli
