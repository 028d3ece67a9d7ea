local cpc = require("spec.machines.cpc.rig")
local figures = require("spec.bench.figures")
local program = require("spec.support.program")
local renderer = require("phaseshift.renderer")
local shell = require("spec.support.shell")

local NO_OFFSET = { x = 0, y = 0 }

-- Holds the bank's predicted cost to a core's count at every position where it is whole.
local function check(given, frames, offsets)
  local sheet = program.sheet(frames)
  sheet.offsets = offsets
  local plan = cpc.plan(given, { { name = "ship", sprite = sheet } })
  local built = program.load(plan)
  local bank, total, count, worst = built.banks.ship, 0, 0, 0
  local window, is_tile = bank.job.window, bank.draw:find("tile")
  for index, art in ipairs(frames) do
    local draw, offset =
      cpc.sweep(built, "ship", art, index - 1).draw, offsets and offsets[index] or NO_OFFSET
    local calls = {}
    for y = window.y, window.y + window.height - (is_tile and 1 or #art) do
      for x = window.x, window.x + window.width - (is_tile and 1 or #art[1]) do
        calls[#calls + 1] = draw(x - offset.x, y - offset.y)
        calls[#calls].registers.iff = 1
      end
    end
    for _, result in ipairs(built.core:run(calls)) do
      total, count, worst = total + result.cycles / 4, count + 1, math.max(worst, result.cycles / 4)
    end
  end
  local cost = renderer.of(bank.job, bank.draw).cost(bank)
  assert.near(total / count, cost.mean, 1e-6)
  assert.equal(worst, cost.worst)
end

local function one(width, height)
  return { cpc.frames(width, height)[1] }
end

for _, mode in ipairs(cpc.modes) do
  describe("the cost in the CPC's mode " .. mode, function()
    local screen = cpc.screen(mode)
    local unit, small = screen.unit, cpc.small_window(mode)
    local narrow = { x = screen.width - 6 * unit, y = 104, width = 6 * unit, height = screen.height - 104 }
    local corner = { x = 0, y = 0, width = 20 * unit, height = 24 }

    for index, kind in ipairs { "table", table.unpack(cpc.compiled) } do
      it("is exact for " .. kind, function()
        local frames = one(3 * unit + 1, 4 * index)
        for row = 1, index * 2 - 3 do
          frames[1][row] = ("."):rep(#frames[1][row])
        end
        check({ mode = mode, draw = kind, clip = narrow }, frames)
        check({ mode = mode, draw = kind, clip = corner, phases = 2 }, one(4 * unit, 17))
      end)
    end

    it("is exact for each of the table's loops", function()
      for _, blend in ipairs { "mask", "stamp", "xor" } do
        check({ mode = mode, blend = blend, clip = small }, one(33 * unit, 12))
        check({ mode = mode, blend = blend, clip = small, phases = 1 }, one(32 * unit, 18))
        check({ mode = mode, blend = blend, clip = narrow, behind = true }, one(5 * unit, 3))
      end
    end)

    it("is exact for tiles", function()
      check({ mode = mode, draw = "tile", clip = narrow }, one(2 * unit, 8))
      check({ mode = mode, draw = "fast_tile", clip = corner }, cpc.frames(2 * unit, 8))
    end)
  end)
end

describe("the CPC's cost", function()
  local window = { x = 0, y = 0, width = 24, height = 20 }
  for _, kind in ipairs { "table", "compact", "fast" } do
    it("is exact for the frames of " .. kind, function()
      check({ draw = kind, clip = window }, cpc.frames(9, 9))
      check(
        { draw = kind, clip = window },
        cpc.frames(9, 9),
        { NO_OFFSET, { x = -5, y = 300 }, { x = 9, y = 2 } }
      )
      local many = {}
      for index = 1, 90 do
        many[index] = { index % 2 .. "." }
      end
      check({ draw = kind, clip = { x = 0, y = 0, width = 8, height = 2 }, phases = 1 }, many)
    end)
  end

  local on_reference = shell.exists("../shared/bench-art") and it or pending
  for _, goal in ipairs(cpc.goals) do
    on_reference(("meets the goal of %s in mode %s"):format(goal.draw, goal.mode), function()
      local mean = cpc.measure({ mode = goal.mode, draw = goal.draw }, figures.art())
      assert.is_true(mean.draw <= goal.microseconds, mean.draw .. " us")
    end)
  end
end)
