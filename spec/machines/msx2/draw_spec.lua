local program = require("spec.support.program")
local rig = require("spec.machines.msx2.rig")
local rows = require("spec.support.rows")
local sweep = require("spec.support.sweep")

local WINDOW, CLIP = { x = 6, y = 120, width = 42, height = 45 }, "6,120,42,45"

local function noise(width, height, seed)
  return rows.random { width = width, height = height, pens = 2, density = "noise", seed = seed }
end

local function sweep_one(art, options, changes, edit)
  local built = rig.load { options = options, sprites = { { name = "ship", art = art } }, edit = edit }
  sweep.draw(built:sweep("ship", art, changes, 1))
end

describe("an MSX2 draw", function()
  for _, blend in ipairs { "mask", "stamp" } do
    for _, size in ipairs(sweep.sizes(WINDOW)) do
      it(("clips a %dx%d %s to a window"):format(size.width, size.height, blend), function()
        sweep_one(noise(size.width, size.height), { blend = blend, clip = CLIP })
      end)
    end

    it(("clips a %s to the screen, even if it is wider than video RAM"):format(blend), function()
      local sprites = {
        { name = "dot", art = noise(1, 2) },
        { name = "wide", art = noise(blend == "stamp" and 256 or 267, 2), options = { tile_base = 767 } },
      }
      local built = rig.load { options = { blend = blend }, sprites = sprites }
      for _, sprite in ipairs(sprites) do
        sweep.draw(built:sweep(sprite.name, sprite.art))
      end
    end)
  end

  for _, blend in ipairs { "xor", "or" } do
    it("blends with " .. blend, function()
      sweep_one(noise(7, 3), { blend = blend, clip = CLIP })
    end)
  end

  it("loads and clips a sprite that is taller than a page", function()
    sweep_one(noise(2, 300), { clip = CLIP })
  end)

  it("rounds a stamp of one phase down to an even X", function()
    sweep_one(noise(7, 3), { blend = "stamp", phases = 1, clip = CLIP }, { step = 2 })
  end)

  it("takes a frame's number, and adds its offset", function()
    local frames = { noise(5, 3, 1), noise(5, 3, 2), noise(5, 3, 1) }
    local sheet = program.sheet(frames)
    sheet.offsets = { { x = 0, y = 0 }, { x = -9, y = 2 }, { x = 3, y = -20 } }
    local options = { blend = "stamp", clip = CLIP }
    local built = rig.load {
      options = options,
      sprites = { { name = "walk", sprite = sheet, options = { share = true } } },
    }
    for index, offset in ipairs(sheet.offsets) do
      local function draw(x, y)
        return built:entry("walk_draw", index - 1)(x - offset.x, y - offset.y)
      end
      sweep.draw(built:sweep("walk", frames[index], { draw = draw }))
    end
  end)

  it("takes logical coordinates", function()
    local art, positions = noise(7, 3), {}
    local built = rig.load { options = { logical = true }, sprites = { { name = "ship", art = art } } }
    for unit = 0, 255 do
      positions[unit + 1] = { (unit - 64) * 2, (unit - 75) * 2 }
    end
    local function draw(x, y)
      return { address = built.symbols.ship_draw_logical, registers = { b = x // 2 + 64, c = y // 2 + 75 } }
    end
    sweep.draw(built:sweep("ship", art, { draw = draw, positions = positions }))
  end)

  for _, case in ipairs { { "mask", 8 }, { "mask", 53 }, { "stamp", 7 } } do
    it(("is undone by a restore and by an erase, for a %s %d wide"):format(case[1], case[2]), function()
      local art = noise(case[2], 3)
      local built =
        rig.load { options = { blend = case[1], clip = CLIP }, sprites = { { name = "ship", art = art } } }
      local buffer = { rig.BUFFER, built.symbols.ship_save_size }
      local saving = { save = built:entry("ship_save"), restore = built:entry("ps_restore"), buffer = buffer }
      sweep.restore(built:sweep("ship", art, saving, 1))
      sweep.restore(built:sweep("ship", art, { restore = built:entry("ship_erase") }))
    end)
  end

  for _, fault in ipairs {
    { "a mask that is ignored", "0,0,%$98", "0,0,$90", "pixel" },
    { "the wrong operation", "0,0,%$98", "0,0,$92", "pixel" },
    { "a wrong stride", "ld de,4\n", "ld de,5\n", "pixel" },
    { "a source that is not moved", "ld %(ps_source_x%),hl\n%s*add", "add", "pixel" },
    { "a negative X taken as far right", "bit 7,h", "xor a", "pixel" },
    { "a status register left selected", "ld a,0\n", "ld a,2\n", "R#15" },
    { "interrupts left on", "\n%s*di\n", "\n", "interrupts on" },
    { "no wait for the VDP", "jr c,ps_command__busy", "", "while a command ran" },
  } do
    it("is caught with " .. fault[1], function()
      local edit = program.fault(fault[2], fault[3])
      assert.error_matches(function()
        sweep_one(noise(7, 3), { clip = CLIP }, nil, edit)
      end, fault[4])
    end)
  end
end)
