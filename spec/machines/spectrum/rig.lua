-- What the Spectrum's specs and benchmarks share.
local program = require("spec.support.program")
local tables = require("phaseshift.tables")

local spectrum = { screen = { x = 0, y = 0, width = 256, height = 192 }, buffer = 0x5C00, stack = 0x7800 }

local locators = {}

---The `locate` of a sweep, for a screen at `base`.
function spectrum.locator(base)
  locators[base] = locators[base]
    or function(x, y)
      return base + y // 64 * 2048 + y % 8 * 256 + y // 8 % 8 * 32 + x // 8, 7 - x % 8
    end
  return locators[base]
end

---A plan for `program`, of the table kind unless `options` say otherwise.
function spectrum.plan(options, sprites, more)
  local plan = more or {}
  plan.options, plan.sprites = tables.joined({ target = "spectrum", draw = "table" }, options), sprites
  plan.origin, plan.core = plan.origin or 0x7800, { stack = spectrum.stack }
  return plan
end

---The options of a sweep of one sprite of a loaded program. `registers` go to every call.
function spectrum.sweep(built, name, art, registers)
  local symbols, job = built.symbols, (built.banks[name] or select(2, next(built.banks))).job
  local function caller(label)
    return function(x, y)
      local given = { hl = x, de = y, a = registers and registers.a }
      given.bc = not label:find("_draw") and not label:find("_erase") and spectrum.buffer or nil
      return { address = assert(symbols[label], label), registers = given }
    end
  end
  return {
    core = built.core,
    art = art,
    window = job.window,
    blend = job.blend,
    step = 8 // job.phases,
    locate = spectrum.locator(0x4000),
    state = { { symbols.ps_ram, symbols.ps_ram_size } },
    stack_depth = 32,
    buffer = { spectrum.buffer, symbols[name .. "_save_size"] },
    draw = caller(name .. "_draw"),
    save = caller(name .. "_save"),
    restore = caller("ps_restore"),
    erase = caller(name .. "_erase"),
  }
end

---Loads one sprite, named `ship`. Returns the options of its sweep, and the program.
function spectrum.single(options, art, more)
  local built = program.load(spectrum.plan(options, { { name = "ship", art = art } }, more))
  return spectrum.sweep(built, "ship", art), built
end

return spectrum
