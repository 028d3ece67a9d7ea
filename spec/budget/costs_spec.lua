local amiga = require("spec.machines.amiga.rig")
local bbc = require("spec.machines.bbc.rig")
local exact = require("spec.budget.exact")
local program = require("spec.support.program")
local rows = require("spec.support.rows")
local spectrum = require("spec.machines.spectrum.rig")

local BLENDS = { "mask", "stamp", "xor", "or" }

local function case_name(case)
  local words = {}
  for name, value in pairs(case.options) do
    words[#words + 1] = name
      .. "="
      .. (type(value) == "table" and table.concat(value, ",") or tostring(value))
  end
  table.sort(words)
  return ("%dx%dx%d %s"):format(case.width, case.height, case.frames or 1, table.concat(words, " "))
end

local function hold(machine, cases, load)
  for _, case in ipairs(cases) do
    it(("on the %s for %s"):format(machine, case_name(case)), function()
      local predicted, measured =
        exact.compare(load(case.options, { { name = "ship", sprite = exact.sprite(case) } }))
      assert.same(measured, predicted)
    end)
  end
end

---Adds seeded cases, each in a window with a little room around the sprite. `vary` adds the machine's own options.
local function with_random(cases, count, screen, vary)
  local generate = rows.generator(count)
  local function random(limit)
    return generate(limit) % limit
  end
  for index = 1, count do
    local width, height, unit = 1 + random(44), 1 + random(20), screen.unit
    local across, down = (width // unit + 1 + random(2)) * unit, height + random(screen.rows)
    local clip =
      { random((screen.width - across) // unit + 1) * unit, random(screen.height - down), across, down }
    local options = { clip = clip, blend = BLENDS[index % 4 + 1], behind = index % 5 == 0 or nil }
    vary(options, random)
    local frames = index % 3 == 0 and 2 + random(2) or 1
    cases[#cases + 1] =
      { width = width, height = height, frames = frames, offsets = index % 7 < 2, options = options }
  end
  return cases
end

describe("predicted cycles and sizes equal the measured ones", function()
  hold(
    "Spectrum",
    with_random(
      {
        { width = 16, height = 16, options = {} },
        { width = 16, height = 11, options = { blend = "stamp", clip = { 200, 0, 56, 192 } } },
        { width = 20, height = 9, options = { draw = "stack", clip = { 208, 30, 48, 120 } } },
        { width = 11, height = 13, options = { attribute = 7, clip = { 216, 48, 40, 40 } } },
        { width = 70, height = 30, options = { clip = { 8, 50, 48, 40 } } },
        { width = 3, height = 2, frames = 90, offsets = true, options = { clip = { 0, 0, 8, 3 } } },
        { width = 16, height = 16, options = { draw = "align2", clip = { 0, 50, 32, 40 } } },
      },
      24,
      { width = 256, height = 192, unit = 8, rows = 24 },
      function(options, random)
        options.phases, options.draw = 8 >> random(6) % 4, random(2) == 0 and "stack" or "table"
      end
    ),
    function(options, sprites)
      local built = program.load(spectrum.plan(options, sprites))
      return built,
        "ship",
        function(x, y, frame)
          return { address = built.symbols.ship_draw, registers = { hl = x, de = y, a = frame, iff = 1 } }
        end
    end
  )

  hold(
    "BBC",
    with_random(
      {
        { width = 9, height = 3, options = { clip = { 232, 0, 40, 80 } } },
        { width = 5, height = 2, options = { mode = "0", clip = { 496, 240, 32, 16 } } },
        { width = 3, height = 2, options = { mode = "2", clip = { 0, 125, 160, 12 } } },
        { width = 260, height = 2, options = { mode = "2", clip = { 0, 100, 160, 12 } } },
        { width = 3, height = 260, options = { phases = 2, clip = { 304, 200, 16, 20 } } },
        { width = 9, height = 9, options = { draw = "compact", clip = { 0, 0, 16, 20 } } },
      },
      10,
      { width = 160, height = 256, unit = 8, rows = 10 },
      function(options, random)
        options.mode, options.phases =
          ({ "0", "1", "2", "4", "5" })[1 + random(5)], random(3) == 0 and 2 or nil
      end
    ),
    function(options, sprites)
      local built = bbc.load(bbc.plan { options = options, sprites = sprites })
      return built,
        "ship",
        function(x, y, frame)
          local poke = { [built.symbols.ps_x] = ("<i2i2"):pack(x, y) }
          return { address = built.symbols.ship_draw, registers = { a = frame }, poke = poke }
        end
    end
  )

  -- MULU takes 38 cycles and two for each set bit of its source, but MAME always counts eight bits.
  local m68000 = require("phaseshift.cpu.m68000")
  local translate = m68000.translate
  setup(function()
    function m68000.translate(statement, ...)
      local text, leaves = translate(statement, ...)
      return statement.mnemonic == "mulu.w" and text:gsub("for bit.- end", "t = t + 16") or text, leaves
    end
  end)
  teardown(function()
    m68000.translate = translate
  end)

  hold(
    "Amiga",
    with_random(
      {
        { width = 1024, height = 1, options = { screen = { 1056, 2 }, shift = "hardware" } },
        {
          width = 3,
          height = 210,
          options = { planes = 5, interleaved = true, clip = { 0, 0, 16, 210 }, phases = 1 },
        },
        { width = 40, height = 4, options = { clip = { 16, 7, 32, 6 }, shift = "hardware" } },
      },
      15,
      { width = 320, height = 256, unit = 16, rows = 3 },
      function(options, random)
        options.planes, options.interleaved = 1 + random(5), random(2) == 0 or nil
        options.shift = random(2) == 0 and "hardware" or nil
        options.phases = not options.shift and 16 >> random(4) or nil
      end
    ),
    function(options, sprites)
      local plan = { origin = 0x2000, options = amiga.with({ draw = "table" }, options), sprites = sprites }
      -- The cost leaves out waits for the blitter, so this tests a bit of DMACONR that is never set.
      function plan.edit(source)
        return (source:gsub("btst #6,", "btst #4,"))
      end
      local built = program.load(plan)
      return built,
        "ship",
        function(x, y, frame)
          local registers = { d0w = x, d1w = y, d2w = frame, a0 = amiga.SCREEN }
          return { address = built.symbols.ship_draw, registers = registers, limit = 2000000 }
        end
    end
  )
end)
