-- What the CPC's specs and benchmark share. The screen is described here from the hardware, not from its target.
local program = require("spec.support.program")
local rows = require("spec.support.rows")
local sweep = require("spec.support.sweep")
local tables = require("phaseshift.tables")

local cpc = { modes = { "1", "0", "2", "overscan0", "overscan1" }, stack = 0x100 }

cpc.compiled = { "compact", "align2", "align4", "fast" }
cpc.goals = {
  { mode = "1", draw = "compact", microseconds = 620 },
  { mode = "1", draw = "fast", microseconds = 480 },
  { mode = "0", draw = "compact", microseconds = 780 },
  { mode = "0", draw = "fast", microseconds = 570 },
}
---How far from the screen a background or a foreground may lie and be clear of `small_window`.
cpc.layer = -0x3DF

local KEPT = { "ix", "iy", "sp", "iff", "af_", "bc_", "de_", "hl_" }
-- From a pixel's first bit, how far down each further bit of its pen lies.
local PEN_BITS = { [2] = { 0, 4, 2, 6 }, [4] = { 0, 4 }, [8] = { 0 } }

---The `unit`, `pens`, `width`, `height`, `window` and default `address` of a mode.
function cpc.screen(mode)
  local overscan, number = (mode or "1"):match("^(%a*)(%d)$")
  local unit, columns, height =
    2 << tonumber(number), overscan == "" and 80 or 96, overscan == "" and 200 or 264
  return {
    unit = unit,
    pens = 1 << 8 // unit,
    columns = columns,
    width = columns * unit,
    height = height,
    window = { x = 0, y = 0, width = columns * unit, height = height },
    address = overscan == "" and 0xC000 or 0x8200,
  }
end

---Whole characters, across line 128 and wider than an unrolled row.
function cpc.small_window(mode)
  local unit = cpc.screen(mode).unit
  return { x = 42 * unit, y = 112, width = 36 * unit, height = 32 }
end

---Rows that use every pen of a mode.
function cpc.noise(mode, width, height, density)
  local pens = cpc.screen(mode).pens
  return rows.random { width = width, height = height, pens = pens, density = density, seed = width + height }
end

---Three frames of pens 0 and 1.
function cpc.frames(width, height)
  local frames = {}
  for index = 1, 3 do
    frames[index] = rows.random { width = width, height = height, seed = index }
  end
  return frames
end

local locators = {}

---The `locate` of a sweep, by the CRTC's own sums: it counts words, and carries into the bank bits.
function cpc.locator(mode, address)
  local screen = cpc.screen(mode)
  address = address or screen.address
  local key, unit = screen.unit .. " " .. screen.columns .. " " .. address, screen.unit
  local start = address >> 14 << 12 | 0xC00 | (address & 0x7FF) // 2
  local offsets = PEN_BITS[unit]
  locators[key] = locators[key]
    or function(x, y)
      local count = start + y // 8 * screen.columns // 2 + x // unit // 2
      local byte, bit =
        (count & 0x3000) << 2 | y % 8 << 11 | (count & 0x3FF) << 1 | x // unit % 2, 7 - x % unit
      local located = {}
      for index, offset in ipairs(offsets) do
        located[index * 2 - 1], located[index * 2] = byte, bit - offset
      end
      return table.unpack(located)
    end
  return locators[key]
end

---The colour that the firmware gives a number.
function cpc.colour(number)
  local levels = { [0] = 0, 0x80, 0xFF }
  return levels[number // 3 % 3] << 16 | levels[number // 9] << 8 | levels[number % 3]
end

---Sixteen of them, for the pens of rows.
cpc.colours = {}
for pen = 0, 15 do
  cpc.colours[pen + 1] = cpc.colour(pen == 1 and 26 or pen)
end

---A plan for `program`, of the table kind unless `options` say otherwise.
function cpc.plan(options, sprites, more)
  local plan = more or {}
  plan.options, plan.sprites, plan.colours =
    tables.joined({ target = "cpc", draw = "table" }, options), sprites, cpc.colours
  plan.origin, plan.core = plan.origin or 0x100, { stack = cpc.stack, timing = "cpc" }
  return plan
end

---The options of a sweep of one sprite of a loaded program.
function cpc.sweep(built, name, art, frame)
  local symbols, job = built.symbols, built.banks[name].job
  local unit, buffer = cpc.screen(job.options.mode).unit, built.origin + #built.bytes
  local function caller(label, bc)
    return function(x, y)
      return { address = assert(symbols[label], label), registers = { hl = x, de = y, a = frame, bc = bc } }
    end
  end
  return {
    core = built.core,
    art = art,
    window = job.window,
    blend = job.blend,
    unit = unit,
    step = unit // job.phases,
    locate = cpc.locator(job.options.mode),
    state = { { symbols.ps_ram, symbols.ps_ram_size } },
    kept = KEPT,
    stack_depth = 32,
    buffer = { buffer, symbols[name .. "_save_size"] },
    draw = caller(name .. "_draw"),
    save = caller(name .. "_save", buffer),
    restore = caller("ps_restore", buffer),
    erase = caller(name .. "_erase"),
  }
end

---Loads one sprite, named `ship`. Returns the options of its sweep, and the program.
function cpc.single(options, art, more)
  local built = program.load(cpc.plan(options, { { name = "ship", art = art } }, more))
  return cpc.sweep(built, "ship", art), built
end

---Means over `arts`, every phase and eight Y alignments: microseconds of `draw`, `save`, `restore` and `erase`,
---and `bytes`. An art is rows or a sprite of one frame.
function cpc.measure(options, arts)
  local mean = { draw = 0, save = 0, restore = 0, erase = 0, bytes = 0 }
  for _, art in ipairs(arts) do
    local built =
      program.load(cpc.plan(options, { { name = "ship", art = art, sprite = art.frames and art } }))
    local given = cpc.sweep(built, "ship", art)
    local cycles = sweep.cycles(given)
    given.save, given.restore = nil, given.erase
    local found =
      { draw = cycles, save = cycles.save, restore = cycles.restore, erase = sweep.cycles(given).restore }
    for name, figure in pairs(found) do
      mean[name] = mean[name] + figure.mean / 4 / #arts
    end
    mean.bytes = mean.bytes + built.banks.ship.size / #arts
  end
  return mean
end

return cpc
