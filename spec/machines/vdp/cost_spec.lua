local hardware = require("spec.tiles.hardware")
local program = require("spec.support.program")
local renderer = require("phaseshift.renderer")
local rig = require("spec.machines.vdp.rig")

local function sheet(count, side)
  local frames = {}
  for frame = 1, count do
    frames[frame] = hardware.draw(side, side, function(x, y)
      local corner = frame % 3 * 2
      return frame % 3 > 0 and x >= corner and y >= corner and (x // 8 + y // 8) % 3 ~= 1 and 1 or nil
    end)
  end
  return program.sheet(frames)
end

describe("the stated cost", function()
  local window = { x = 16, y = 8, width = 120, height = 120 }
  for _, target in ipairs(rig.TARGETS) do
    for _, kind in ipairs { { "sprites", "table" }, { "sprites", "compact" }, { "tiles", "table" } } do
      it(("of %s %s --draw %s is the measured one"):format(target, kind[1], kind[2]), function()
        local phases = kind[1] == "tiles" and 2 or nil
        for _, variant in ipairs {
          { sprite = sheet(1, 26) },
          { sprite = sheet(3, 26), window = window },
          { sprite = sheet(3, 26), trim = true },
          { sprite = sheet(90, 5), trim = true },
        } do
          local sprites =
            { { name = "ship", sprite = variant.sprite, options = { phases = phases, trim = variant.trim } } }
          local self = rig.load {
            target = target,
            mode = kind[1],
            draw = kind[2],
            sprites = sprites,
            window = variant.window,
          }
          assert.same(self:cycles(), renderer.of(self.banks.ship.job, kind[2]).cost(self.banks.ship))
        end
      end)
    end
  end
end)

describe("four pieces on the Master System", function()
  it("take at most 450 T-states off the grid", function()
    local scattered = hardware.draw(38, 38, function(x, y)
      return x // 10 == y // 10 and x % 10 < 8 and y % 10 < 8 and 1 or nil
    end)
    local self = rig.load { target = "sms", art = scattered }
    assert.equal(4, self.banks.ship.counts.sprites)
    assert.is_true(self:cycles().worst <= 450)
  end)

  it("take at most 450 T-states, with a frame number too", function()
    local art = rig.art("sms", "sprites", 16, 16)
    local solid = hardware.draw(16, 16, function()
      return 1
    end)
    for _, sprite in ipairs { { art = art }, { sprite = program.sheet { solid, solid } } } do
      sprite.name = "ship"
      local self = rig.load { target = "sms", sprites = { sprite } }
      assert.equal(4, self.banks.ship.counts.sprites)
      assert.is_true(self:cycles().worst <= 450)
    end
  end)
end)
