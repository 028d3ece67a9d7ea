-- Builds a runtime and sprites as a user would, and loads them in a CPU core. See docs/testing.md.
local assemble = require("spec.support.assemble")
local cpu = require("spec.support.cpu")
local joined = require("phaseshift.tables").joined
local phaseshift = require("phaseshift")
local rows = require("spec.support.rows")
local shell = require("spec.support.shell")

local program = {}

local TOOLS = {
  z80 = { assembler = "pasmo", run = assemble.pasmo, core = "z80" },
  mos6502 = { assembler = "acme", run = assemble.acme, core = "6502" },
  m68000 = { assembler = "gas", run = assemble.gas, core = "68000" },
  sm83 = { assembler = "sdas", run = assemble.sdasgb, core = "gb" },
}

local function tools_of(options)
  local target = options.target
  local cpu_name = type(target) == "table" and target.cpu or phaseshift.target(target.base or target).cpu
  return TOOLS[cpu_name or "z80"]
end

---A plan's `edit` that plants a fault, and raises if there is nothing to change.
function program.fault(pattern, replacement)
  return function(source)
    local edited, count = source:gsub(pattern, replacement)
    assert(count > 0, "the fault was not planted")
    return edited
  end
end

---A sprite of several frames, each given as rows. `options` are those of phaseshift.load.
function program.sheet(frames, options)
  local file, lines = shell.temp_dir() .. "/sheet.rows", {}
  for index, frame in ipairs(frames) do
    lines[index] = table.concat(frame, "\n")
  end
  shell.write(file, table.concat(lines, "\n") .. "\n")
  return assert(phaseshift.load(file, joined({ frame = { #frames[1][1], #frames[1] } }, options or {})))
end

---The file of a sheet of `count` frames of noise.
function program.noise_file(count, width, height)
  local frames = {}
  for index = 1, count do
    frames[index] = rows.random { width = width, height = height, seed = index }
  end
  return program.sheet(frames).file
end

---The source text of the runtime and then the sprites, and the banks by name.
function program.source(plan)
  local assembler = { assembler = tools_of(plan.options).assembler }
  local runtime = assert(phaseshift.runtime(joined(plan.options, assembler, plan.runtime or {})))
  local parts, banks = { plan.before or "", runtime.text }, {}
  for _, wanted in ipairs(plan.sprites) do
    local sprite = wanted.sprite or assert(phaseshift.sprite(wanted.art, { colours = plan.colours }))
    local options = joined(plan.options, wanted.options or {}, { prefix = wanted.name })
    banks[wanted.name] = assert(phaseshift.bank(sprite, options))
    parts[#parts + 1] = banks[wanted.name]:assembly(assembler)
  end
  parts[#parts + 1] = plan.after
  local text = table.concat(parts, "\n")
  return plan.edit and plan.edit(text) or text, banks
end

---Returns { origin, bytes, symbols, banks }. Raises if it does not assemble.
function program.assemble(plan)
  local text, banks = program.source(plan)
  local built = tools_of(plan.options).run(text, { origin = plan.origin })
  built.banks = banks
  return built
end

---The same, with a `core` in which it is loaded and ps_init has run.
function program.load(plan)
  local built = program.assemble(plan)
  built.core = cpu.new(joined({ cpu = tools_of(plan.options).core }, plan.core or {}))
  built.core:load(built)
  built.core:call(built.symbols.ps_init)
  return built
end

---Raises unless each sprite adds exactly its `bank.size` to the program.
function program.check_sizes(plan)
  local sprites = {}
  local before = #program.assemble(joined(plan, { sprites = sprites })).bytes
  for index, wanted in ipairs(plan.sprites) do
    sprites[index] = wanted
    local built = program.assemble(joined(plan, { sprites = sprites }))
    local size, added = built.banks[wanted.name].size, #built.bytes - before
    for _, extra in ipairs(built.banks[wanted.name].extras or {}) do
      size = size + extra.size
    end
    assert(size == added, ("%s says that it has %d bytes, but has %d"):format(wanted.name, size, added))
    before = #built.bytes
  end
end

return program
