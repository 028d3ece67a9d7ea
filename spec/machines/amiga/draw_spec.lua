local rig = require("spec.machines.amiga.rig")
local rows = require("spec.support.rows")
local sweep = require("spec.support.sweep")

local SMALL = { screen = { width = 128, height = 64 }, clip = { x = 16, y = 5, width = 80, height = 48 } }

for _, shift in ipairs { "stored", "hardware" } do
  describe("the Amiga's draw with --shift " .. shift, function()
    local function build(width, height, more)
      local settings = rig.with(rig.with(SMALL, { shift = shift }), more)
      return rig.build(rig.art(width, height, settings.planes), settings)
    end

    it("draws 16x16 everywhere on the default screen", function()
      sweep.draw(rig.build(rig.art(16, 16), { shift = shift }))
    end)

    for _, size in ipairs(sweep.sizes(SMALL.clip)) do
      it(("clips %dx%d to a window"):format(size.width, size.height), function()
        sweep.draw(rig.thin(build(size.width, size.height), size.height > 16 and 150 or 400))
      end)
    end

    for _, blend in ipairs { "mask", "stamp", "xor", "or" } do
      for _, interleaved in ipairs { false, true } do
        local name = ("%s in %s planes"):format(blend, interleaved and "interleaved" or "separate")
        local settings = { blend = blend, planes = interleaved and 5 or 3, interleaved = interleaved }

        it("blends by " .. name, function()
          sweep.draw(rig.thin(build(21, 3, settings), 150))
        end)

        it("goes behind scenery by " .. name, function()
          local options = rig.thin(build(21, 3, rig.with(settings, { behind = true })), 100)
          local random, scenery = rows.generator(7), {}
          for index = 1, 16 * 64 do
            scenery[index] = random(256)
          end
          options.core:poke(rig.SPARE, string.char(table.unpack(scenery)))
          options.core:call(options.symbols.ps_set_foreground, { a0 = rig.SPARE })
          function options.hidden(x, y)
            return scenery[y * 16 + x // 8 + 1] << x % 8 & 128 > 0
          end
          sweep.draw(options)
        end)
      end
    end

    it("splits a sprite that is wider than a blit", function()
      local settings = { shift = shift, screen = { width = 1088, height = 4 }, planes = 2 }
      local options = rig.build(rig.art(1024, 2, 2), settings)
      options.positions = { { 0, 0 }, { 5, 1 }, { 31, 3 }, { -3, 0 }, { -17, -1 }, { 70, 1 }, { 85, 1 } }
      sweep.restore(options)
    end)

    it("splits a sprite that is taller than a blit", function()
      local settings =
        { shift = shift, screen = { width = 48, height = 272 }, planes = 4, interleaved = true }
      local options = rig.build(rig.art(9, 260, 4), settings)
      options.positions = { { 0, 0 }, { 11, 3 }, { -3, 1 }, { 13, -4 }, { 44, 16 }, { 9, 17 } }
      sweep.restore(options)
    end)
  end)
end

describe("the Amiga's draw", function()
  for _, phases in ipairs { 1, 2, 8 } do
    it(("rounds X down to one of %d phases"):format(phases), function()
      local settings = rig.with(SMALL, { phases = phases, blend = phases == 2 and "xor" or "mask" })
      sweep.draw(rig.thin(rig.build(rig.art(19, 3), settings), 200))
    end)
  end
end)
