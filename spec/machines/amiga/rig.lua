-- Builds art and a runtime for the Amiga, and loads them into the 68000 core, ready for a sweep.
local program = require("spec.support.program")
local rows = require("spec.support.rows")
local tables = require("phaseshift.tables")

local rig = { SCREEN = 0x40000, BUFFER = 0x58000, SPARE = 0x68000 }

-- A colour for each pen, exact in four bits a channel, as numbers and as a --palette.
local function colours_of(planes)
  local numbers, palette = {}, {}
  for pen = 0, (1 << planes) - 1 do
    numbers[pen + 1] = pen % 4 * 0x55 << 16 | pen // 4 % 4 * 0x55 << 8 | pen // 16 * 0xFF
    palette[pen + 1] = ("#%06x"):format(numbers[pen + 1])
  end
  return numbers, palette
end

function rig.art(width, height, planes)
  return rows.random { width = width, height = height, pens = 1 << (planes or 1), seed = width + height }
end

---`settings` with more options.
function rig.with(settings, more)
  return tables.joined({ target = "amiga" }, settings, more or {})
end

---A plan for spec.support.program, of one sprite called `art`.
function rig.plan(art, settings)
  local plan = { origin = 0x2000, options = rig.with({ draw = "table" }, settings) }
  plan.sprites = { { name = "art", art = art, options = {} } }
  if (settings.planes or 1) > 1 then
    plan.colours, plan.sprites[1].options.palette = colours_of(settings.planes)
  end
  return plan
end

local locators = {}

local function locator(screen, planes, interleaved)
  local row = screen.width // 8
  local line, plane = interleaved and row * planes or row, interleaved and row or row * screen.height
  local key = table.concat({ line, plane, planes }, ",")
  locators[key] = locators[key]
    or function(x, y)
      local places = {}
      for index = 0, planes - 1 do
        places[2 * index + 1], places[2 * index + 2] =
          rig.SCREEN + y * line + index * plane + x // 8, 7 - x % 8
      end
      return table.unpack(places)
    end
  return locators[key]
end

---Loads a plan, and returns the options for a sweep of its sprite `art`. Screen and clip are given as tables.
function rig.load(art, plan)
  local built, settings = program.load(plan), plan.options
  local core, symbols = built.core, built.symbols
  local screen = settings.screen or { width = 320, height = 256 }
  local function entry(name, frame)
    return function(x, y)
      local registers =
        { d0w = x, d1w = y, d2w = frame, a0 = rig.SCREEN, a1 = name:find("save") and rig.BUFFER or nil }
      return { address = symbols[name], registers = registers, limit = 2000000 }
    end
  end
  return {
    core = core,
    art = art,
    symbols = symbols,
    entry = entry,
    unit = 16,
    step = 16 // (settings.phases or 16),
    blend = settings.blend,
    stack_depth = 128,
    window = settings.clip or { x = 0, y = 0, width = screen.width, height = screen.height },
    locate = locator(screen, settings.planes or 1, settings.interleaved),
    draw = entry("art_draw"),
    save = entry("art_save"),
    restore = function()
      return { address = symbols.ps_restore, registers = { a1 = rig.BUFFER }, limit = 2000000 }
    end,
    buffer = { rig.BUFFER, symbols.art_save_size },
  }
end

function rig.build(art, settings)
  return rig.load(art, rig.plan(art, settings))
end

---About `count` of a sweep's positions, spread evenly through it.
function rig.thin(options, count)
  local all = require("spec.support.sweep").positions(options.window, #options.art[1], #options.art, 16)
  local random = rows.generator(#all)
  options.positions = {}
  for _, position in ipairs(all) do
    options.positions[#options.positions + 1] = random(#all) < count and position or nil
  end
  return options
end

return rig
