local program = require("spec.support.program")
local costs = require("phaseshift.budget.costs")
local rows = require("spec.support.rows")
local video = require("spec.machines.gb.video")

local function frames(count, width, height)
  local list = {}
  for frame = 1, count do
    list[frame] = rows.random {
      width = width,
      height = height,
      seed = frame,
      density = frame == 2 and "pixel" or "noise",
    }
  end
  local sprite = program.sheet(list)
  sprite.offsets = count > 1 and { { x = 0, y = 0 }, { x = -8, y = -16 }, { x = 0, y = 8 } } or nil
  return sprite
end

local INNER = { x = 8, y = 8, width = 144, height = 128 }

describe("the stated cost of a Game Boy draw", function()
  for name, case in pairs {
    ["unrolled code"] = { target = "gb", sprite = frames(1, 16, 16) },
    ["unrolled frames in a window"] = { target = "gbc", sprite = frames(3, 20, 11), window = INNER },
    ["a full table from a list"] = { target = "gb", sprite = frames(1, 64, 40), draw = "compact" },
    ["lists in a window"] = { target = "gb", sprite = frames(3, 20, 11), draw = "compact", window = INNER },
    ["tiles"] = { target = "gb", mode = "tiles", sprite = frames(3, 20, 11), phases = 2, window = INNER },
    ["coloured tiles"] = { target = "gbc", mode = "tiles", sprite = frames(1, 9, 17), phases = 4 },
  } do
    it("is the measured one for " .. name, function()
      case.sprites = { { name = "ship", sprite = case.sprite, options = { phases = case.phases } } }
      local built, calls = program.load(video.plan(case)), {}
      for frame = 0, case.sprite.frame_count - 1 do
        for phase = 0, 63 do
          calls[#calls + 1] = { address = built.symbols.ps_begin or built.symbols.ps_wait_frame }
          local registers = { a = frame, hl = 40 + phase % 8, de = 40 + phase // 8 }
          calls[#calls + 1] = { address = built.symbols.ship_draw, registers = registers }
        end
      end
      local results, total, worst = built.core:run(calls), 0, 0
      for index = 2, #results, 2 do
        total, worst = total + results[index].cycles // 4, math.max(worst, results[index].cycles // 4)
      end
      local cost = costs.of(built.banks.ship)
      assert.equal(worst, cost.worst)
      assert.near(total * 2 / #results, cost.mean, 1e-9)
    end)
  end
end)
