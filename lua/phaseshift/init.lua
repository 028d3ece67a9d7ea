-- The public API. Bad art and failed I/O return `nil, message, diagnostics`; wrong argument types raise.
local diagnostic = require("phaseshift.diagnostic")

local phaseshift = { version = "0.1.0" }

---@param value any
---@param wanted string
---@param position integer
---@param call string
local function expect(value, wanted, position, call)
  if type(value) ~= wanted then
    error(("bad argument #%d to '%s' (%s expected, got %s)"):format(position, call, wanted, type(value)), 3)
  end
end

---Runs `action`, which is given a list for the diagnostics that do not stop it.
---@param action fun(diagnostics: phaseshift.Diagnostic[]): any
---@param file? string what a fault is about, unless it says
---@return any result
---@return string? message
---@return phaseshift.Diagnostic[]? diagnostics
local function answer(action, file)
  local diagnostics = {}
  local result, fault = diagnostic.catch(action, diagnostics)
  if fault then
    fault.file = fault.file or not fault.usage and file or nil
    diagnostics[#diagnostics + 1] = fault
  end
  local lines = {}
  for index, found in ipairs(diagnostic.errors(diagnostics)) do
    lines[index] = diagnostic.format(found)
  end
  if lines[1] then
    return nil, table.concat(lines, "\n"), diagnostics
  end
  return result
end

---For calls whose nil means something else.
---@param action function
---@return any ...
local function or_raise(action, ...)
  local ok, first, second = pcall(action, ...)
  if not ok then
    error(tostring(first), 0)
  elseif second == nil then
    return first
  end
  return first, second
end

---@param given table
---@param call string
---@param diagnostics phaseshift.Diagnostic[]
---@return phaseshift.Job
local function new_job(given, call, diagnostics)
  local read = require("phaseshift.options").read(given, call)
  return require("phaseshift.job").new(read, call, { diagnostics = diagnostics })
end

---@param call string a module that takes a job and returns a report
---@param options table
---@return any
---@return string?
---@return phaseshift.Diagnostic[]?
local function command(call, options)
  return answer(function(diagnostics)
    local job = new_job(options, call, diagnostics)
    local report = job:attempt(require("phaseshift." .. call), job) or require("phaseshift.report").new(job)
    local settled = job.options
    if (settled.prune or settled.depfile or settled.report) and not diagnostic.any_usage(diagnostics) then
      require("phaseshift.build").finish(job, report)
    end
    if settled.inputs then
      settled.inputs(job.shared.inputs)
    end
    return report
  end)
end

---Converts files and folders of art to banks on disk.
---@param options table those of the command, with `source` a path or a list of paths
---@return phaseshift.Report? report
---@return string? message
---@return phaseshift.Diagnostic[]? diagnostics
function phaseshift.convert(options)
  expect(options, "table", 1, "convert")
  return command("convert", options)
end

---Makes the shared source of a machine's renderers, and saves it if `output` is given.
---@param options table
---@return { text: string, outputs: phaseshift.Output[] }? report
---@return string? message
---@return phaseshift.Diagnostic[]? diagnostics
function phaseshift.runtime(options)
  expect(options, "table", 1, "runtime")
  return command("runtime", options)
end

---Builds a runnable program that shows the art; the extension of `output` picks the container.
---@param options table
---@return phaseshift.Report? report
---@return string? message
---@return phaseshift.Diagnostic[]? diagnostics
function phaseshift.gallery(options)
  expect(options, "table", 1, "gallery")
  return command("gallery", options)
end

---Reads an art file.
---@param file string
---@param options? table
---@return phaseshift.Sprite? sprite
---@return string? message
---@return phaseshift.Diagnostic[]? diagnostics
function phaseshift.load(file, options)
  expect(file, "string", 1, "load")
  expect(options or {}, "table", 2, "load")
  return answer(function()
    local path = require("phaseshift.path")
    local entry = { file = path.normalise(file), extension = select(2, path.stem(file)), named = true }
    return require("phaseshift.art").read(entry, require("phaseshift.options").read(options or {}, "load"))
  end, file)
end

---Makes a sprite from rows of `.` (clear), `0` (black) and `1` (white).
---@param rows string[]
---@param options? { colours: integer[]? } 0xRRGGBB for each of the characters 0-9, a-z and A-Z
---@return phaseshift.Sprite? sprite
---@return string? message
---@return phaseshift.Diagnostic[]? diagnostics
function phaseshift.sprite(rows, options)
  expect(rows, "table", 1, "sprite")
  expect(options or {}, "table", 2, "sprite")
  for _, row in ipairs(rows) do
    expect(row, "string", 1, "sprite")
  end
  return answer(function()
    local colours = require("phaseshift.options").read(options or {}, "sprite").colours
    return require("phaseshift.sprite").new(require("phaseshift.art.rows").image(rows, colours))
  end)
end

---Builds one sprite's data for a machine.
---@param sprite phaseshift.Sprite
---@param options table
---@return phaseshift.Bank? bank
---@return string? message
---@return phaseshift.Diagnostic[]? diagnostics
function phaseshift.bank(sprite, options)
  if not require("phaseshift.sprite").is(sprite) then
    error(("bad argument #1 to 'bank' (sprite expected, got %s)"):format(type(sprite)), 2)
  end
  expect(options, "table", 2, "bank")
  return answer(function(diagnostics)
    local path = require("phaseshift.path")
    local job = new_job(options, "bank", diagnostics)
    local name = path.stem(select(2, path.split(sprite.file or "sprite")))
    local entry =
      { file = sprite.file, relative = name, name = name, job = job, sprite = sprite, named = true }
    local work, made = require("phaseshift.batch").open(job, { entry }), nil
    work:run(function(bank)
      made, bank.extras, bank.diagnostics = bank, work.extras, diagnostics
    end)
    return made
  end, sprite.file)
end

---Splits a signed X position into its unit (byte or word), rounded down, and its phase in pixels.
---@param x integer
---@param target string|phaseshift.Target
---@param options? table such as `mode` and `phases`
---@return integer unit
---@return integer phase
function phaseshift.split(x, target, options)
  expect(x, "number", 1, "split")
  expect(options or {}, "table", 3, "split")
  local given = require("phaseshift.tables").merge({ target = target }, options or {})
  return or_raise(require("phaseshift.position").split, x, given)
end

---The padded footprint of a sprite that lies inside the window, or nil if none does.
---@param options table `target`, `x`, `y`, `width` and `height`; perhaps `mode`, `phases`, `clip` and `logical`
---@return phaseshift.core.Cut?
function phaseshift.clip(options)
  expect(options, "table", 1, "clip")
  return or_raise(require("phaseshift.position").clip, options)
end

---A copy of a machine's description, for a script to change and pass as `target`.
---@param name string
---@return phaseshift.Target? target
---@return string? message
function phaseshift.target(name)
  expect(name, "string", 1, "target")
  return answer(function()
    return require("phaseshift.machine").describe(name)
  end)
end

---@return string[] names of the machines that phaseshift ships
function phaseshift.targets()
  return require("phaseshift.resources").machines()
end

return phaseshift
