-- What the Next's specs and benchmarks share.
local model = require("spec.support.cpu.next")
local program = require("spec.support.program")
local tables = require("phaseshift.tables")

local rig = { screen = { x = 0, y = 0, width = 256, height = 192 }, bank = 8 }

local STACK, BUFFER, ORIGIN = 0x4100, 0x4100, 0x5000
-- The I register of a program that has its own interrupt routine.
local VECTORS = 0xFE
-- A program's own pages in the two slots that the renderers borrow.
local SLOTS = { [0x50] = 70, [0x51] = 71 }

---Different colours for the pens of rows: black, and then others of the Next's.
rig.colours = {}
for pen = 0, 35 do
  local levels = { [0] = 0x00, 0x24, 0x49, 0x6D, 0x92, 0xB6, 0xDB, 0xFF }
  rig.colours[pen + 1] = levels[pen % 8] << 16 | levels[pen // 8] << 8 | levels[pen * 3 % 8]
end

local locators = {}

---The `locate` of a sweep, for a screen that begins at a 16K bank.
function rig.locator(bank)
  locators[bank] = locators[bank]
    or function(x, y)
      local at = bank * 0x4000 + y * 256 + x
      return at, 0, at, 1, at, 2, at, 3, at, 4, at, 5, at, 6, at, 7
    end
  return locators[bank]
end

---A plan for `program`, of the table kind unless `options` say otherwise.
function rig.plan(options, sprites, edit)
  local plan =
    { options = tables.joined({ target = "next", draw = "table" }, options), sprites = sprites, edit = edit }
  plan.origin, plan.colours = ORIGIN, rig.colours
  return plan
end

---Assembles a plan, and loads it in a `machine` whose `core` has run ps_init.
function rig.load(plan)
  local built = program.assemble(plan)
  built.machine = model.new(STACK)
  built.core = built.machine.core
  built.machine:poke(built.origin, built.bytes)
  for register, page in pairs(SLOTS) do
    built.machine:write(register, page)
  end
  built.core:call(built.symbols.ps_init)
  return built
end

-- The pen that the palette has for each character of the art. Black is pen 0 unless that is clear.
local function pens_of(bank)
  local pens = {}
  for pen, entry in ipairs(bank.job.shared.palette) do
    for character, rgb in ipairs(rig.colours) do
      pens[character - 1] = pens[character - 1] or entry.drawn and entry.rgb == rgb and pen - 1 or nil
    end
  end
  return pens
end

---The options of a sweep of one sprite of a loaded program.
function rig.sweep(built, name, art, frame)
  local symbols, bank = built.symbols, built.banks[name]
  local function caller(label, buffer)
    return function(x, y)
      return {
        address = assert(symbols[label], label),
        registers = { hl = x, de = y, a = frame, bc = buffer, i = VECTORS },
      }
    end
  end
  return {
    core = built.core,
    art = art,
    pens = pens_of(bank),
    window = bank.job.window,
    blend = bank.job.blend,
    unit = 1,
    locate = rig.locator(rig.bank),
    state = { { model.physical(symbols.ps_ram), symbols.ps_ram_size }, { model.physical(STACK - 32), 32 } },
    stack_depth = -1,
    buffer = { model.physical(BUFFER), symbols[name .. "_save_size"] },
    draw = caller(name .. "_draw"),
    save = caller(name .. "_save", BUFFER),
    restore = caller("ps_restore", BUFFER),
    erase = caller(name .. "_erase"),
    -- A call that leaves a slot changed has every later one keep it so.
    check = function()
      for register, page in pairs(SLOTS) do
        assert(built.machine.registers[register] == page, "an MMU slot was not put back")
      end
      assert(built.machine.mapping == 0, "Layer 2 was left mapped")
    end,
  }
end

---Loads one sprite, named `ship`. Returns the options of its sweep, and the program.
function rig.single(options, art, edit)
  local built = rig.load(rig.plan(options, { { name = "ship", art = art } }, edit))
  return rig.sweep(built, "ship", art), built
end

---The `mean` and `worst` T-states of a routine of a sweep, over each frame and each line at which the sprite is whole.
function rig.cycles(options, routine, frames)
  local window, calls = options.window, {}
  for y = window.y, window.y + window.height - #options.art do
    for frame = 0, (frames or 1) - 1 do
      calls[#calls + 1] = routine == "restore" and options.save(window.x, y) or nil
      calls[#calls + 1] = options[routine](window.x, y)
      calls[#calls].registers.a = frame
    end
  end
  local results, step, total, worst = options.core:run(calls), routine == "restore" and 2 or 1, 0, 0
  for index = step, #results, step do
    total, worst = total + results[index].cycles, math.max(worst, results[index].cycles)
  end
  return { mean = total * step / #results, worst = worst }
end

return rig
