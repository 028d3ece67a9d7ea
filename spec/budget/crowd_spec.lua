local canvas = require("spec.support.canvas")
local crowd = require("spec.budget.crowd")
local shell = require("spec.support.shell")

local BLUE, WHITE = 0x0000D7, 0xD7D7D7

local function wave(time, period, height)
  return math.min(time % period, period - time % period) * height // (period // 2)
end

---The stripes with every sprite on them. The upper sprites are moved behind the beam, and so show a frame later.
local function scene(count, moves)
  local art = {}
  for row in shell.read("examples/crowd/blob.rows"):gmatch("%S+") do
    art[#art + 1] = row
  end
  local expected = canvas.new(256, 192, function(x, y)
    return x % 8 == y % 8 and WHITE or BLUE
  end)
  for _, half in ipairs { { count - count // 2, moves, 104 }, { count // 2, moves + 99, 0 } } do
    for sprite = 0, half[1] - 1 do
      local x, y = wave(half[2] + sprite * 16, 256, 240), half[3] + wave(half[2] + sprite * 27, 64, 72)
      expected:place(art, x, y, { palette = { [0] = BLUE, WHITE } })
    end
  end
  return expected
end

describe("examples/crowd", function()
  local run
  setup(function()
    run = crowd.run()
  end)

  it("misses no frame, but would with one sprite more", function()
    assert.equal(0, run.missed)
    assert.is_true(crowd.run(run.count + 1).missed > 0)
  end)

  it("shows every sprite whole, and no trails", function()
    for _, shot in ipairs(run.shots) do
      -- The picture that MAME hands over is the one before the last move.
      assert(canvas.compare(scene(run.count, shot.moves - 1), shot.picture))
    end
  end)
end)
