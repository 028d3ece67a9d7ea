local program = require("spec.support.program")
local rig = require("spec.machines.bbc.rig")
local rows = require("spec.support.rows")
local sweep = require("spec.support.sweep")

local function art_of(size, mode)
  return rows.random { width = size.width, height = size.height, pens = rig.modes[mode].pens }
end

local SQUARE = { width = 16, height = 16 }

describe("the BBC's table renderer", function()
  for _, mode in ipairs { "4", "0", "1", "2", "5" } do
    local width = rig.modes[mode].width
    for _, size in ipairs(sweep.sizes { width = width }) do
      it(("draws %dx%d in MODE %s"):format(size.width, size.height, mode), function()
        local nth = (size.width > 16 and 7 or 1) * (mode == "4" and 1 or 5)
        sweep.draw(rig.thinned(rig.single(art_of(size, mode), { mode = mode }), nth))
      end)
    end

    it("saves, draws and restores inside a window in MODE " .. mode, function()
      local clip = { x = 24, y = 13, width = width - 64, height = 101 }
      local options = rig.single(art_of({ width = 19, height = 11 }, mode), { mode = mode, clip = clip })
      sweep.restore(rig.thinned(options, 5))
    end)
  end

  for _, case in ipairs {
    { "4", width = 3, height = 300 },
    { "4", width = 1024, height = 3 },
    { "2", width = 515, height = 5 },
    { "1", width = 600, height = 2, blend = "xor" },
  } do
    it(
      ("draws %dx%d, past what a byte counts, in MODE %s"):format(case.width, case.height, case[1]),
      function()
        local clip = { x = 8, y = 3, width = 48, height = 30 }
        local options = rig.single(art_of(case, case[1]), { mode = case[1], clip = clip, blend = case.blend })
        sweep.restore(rig.thinned(options, 7))
      end
    )
  end

  it("draws 16x16 in MODE 4 within 1,700 cycles, at worst", function()
    assert.is_true(sweep.cycles((rig.single(art_of(SQUARE, "4")))).worst <= 1700)
  end)

  describe("fails its sweep", function()
    local function broken(pattern, replacement)
      local art = art_of(SQUARE, "4")
      local built = rig.load {
        sprites = { { name = "ship", art = art } },
        edit = program.fault(pattern, replacement),
      }
      return function()
        sweep.draw(built:sweep("ship", art, { positions = { { 40, 40 }, { -3, 40 } } }))
      end
    end

    it("with masks of the wrong polarity", function()
      local function invert(phases)
        return (phases:gsub("(%$?%x+),(%$?%x+)", "255-%1,%2"))
      end
      assert.error_matches(broken("\nship_phase_0:.*ship_assets_end", invert), "draw at %(40,40%): pixel")
    end)

    it("with a division toward zero", function()
      local round_up = "%0\n bpl +\n lda ps_x\n and #7\n beq +\n inc ps_first\n bne +\n inc ps_first+1\n+"
      assert.error_matches(broken("ror ps_first%s+sta ps_first%+1", round_up), "draw at %(%-3,40%): pixel")
    end)

    it("with the wrong stride", function()
      assert.error_matches(broken("ldy #6\n", "ldy #4\n"), "draw at %(40,40%): pixel")
    end)
  end)
end)
