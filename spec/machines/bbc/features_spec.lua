local phaseshift = require("phaseshift")
local program = require("spec.support.program")
local rig = require("spec.machines.bbc.rig")
local rows = require("spec.support.rows")
local sweep = require("spec.support.sweep")

local WINDOW = { x = 16, y = 5, width = 96, height = 50 }

local function art_of(width, height, mode, seed)
  return rows.random { width = width, height = height, pens = rig.modes[mode or "4"].pens, seed = seed }
end

-- Fills a screen-sized area with noise, and returns the bytes.
local function poke_noise(core, address, size)
  local random, bytes = rows.generator(7), {}
  for index = 1, size do
    bytes[index] = string.char(random(256))
  end
  core:poke(address, table.concat(bytes))
  return table.concat(bytes)
end

describe("the BBC's table renderer", function()
  for _, blend in ipairs { "stamp", "xor", "or" } do
    for _, mode in ipairs { "4", "1", "2" } do
      it(("blends by %s in MODE %s"):format(blend, mode), function()
        local options = rig.single(art_of(27, 10, mode), { mode = mode, blend = blend, clip = WINDOW })
        sweep.draw(rig.thinned(options, 3))
      end)
    end
  end

  for _, case in ipairs { { "4", 1 }, { "4", 2 }, { "4", 4 }, { "5", 2 }, { "2", 1 } } do
    it(("rounds X down to %d phases in MODE %s"):format(case[2], case[1]), function()
      local options = { mode = case[1], phases = case[2], clip = WINDOW, blend = "stamp" }
      sweep.restore(rig.thinned(rig.single(art_of(11, 3, case[1]), options), 3))
    end)
  end

  for _, case in ipairs { { "4", "mask" }, { "4", "stamp" }, { "5", "xor" }, { "5", "mask" } } do
    it(("draws by %s behind a foreground in MODE %s"):format(case[2], case[1]), function()
      local options, built =
        rig.single(art_of(27, 10, case[1]), { mode = case[1], blend = case[2], behind = true, clip = WINDOW })
      local locate, mask = built.mode.locate(0x2000), {}
      function options.hidden(x, y)
        return (x // 3 + y // 2) % 3 == 0
      end
      for index = 0, 128 * 64 - 1 do
        local places = options.hidden(index % 128, index // 128) and { locate(index % 128, index // 128) }
          or {}
        for place = 1, #places, 2 do
          mask[places[place]] = (mask[places[place]] or 0) | 1 << places[place + 1]
        end
      end
      local bytes = {}
      for offset = 0, 0x27FF do
        bytes[offset + 1] = string.char(mask[0x2000 + offset] or 0)
      end
      built.core:poke(0x2000, table.concat(bytes))
      built.core:call(built.symbols.ps_set_foreground, { a = 0x20 })
      sweep.draw(rig.thinned(options, 3))
    end)
  end

  it("erases the padded footprint, and no more, from a clean screen", function()
    local options, built = rig.single(art_of(33, 13), { clip = WINDOW }, { erase = true })
    local clean = poke_noise(built.core, 0x2000, 0x2800)
    built.core:call(built.symbols.ps_set_background, { a = 0x20 })
    local positions, calls = rig.thinned(options, 5).positions, {}
    for index, position in ipairs(positions) do
      calls[index] = options.restore(position[1], position[2])
    end
    for index, result in ipairs(built.core:run(calls)) do
      local x, y, wanted, written = positions[index][1], positions[index][2], {}, {}
      for row = math.max(y, WINDOW.y), math.min(y + 13, WINDOW.y + WINDOW.height) - 1 do
        for column = math.max(x // 8, WINDOW.x // 8), math.min(x // 8 + 5, (WINDOW.x + WINDOW.width) // 8) - 1 do
          local address = options.locate(column * 8, row)
          wanted[address] = clean:byte(address - 0x5800 + 1)
        end
      end
      for write, address in ipairs(result.addresses) do
        written[address] = address >= 0x200 and address < built.origin and result.values[write] or nil
      end
      assert.same(wanted, written)
    end
  end)

  it("restores nothing from a buffer of zeros", function()
    local options, built = rig.single(art_of(16, 16))
    for _, address in ipairs(built.core:run({ options.restore(0, 0) })[1].addresses) do
      assert.is_true(address < 0x200)
    end
  end)

  it("draws on a second screen, which ps_flip gives to the 6845", function()
    local options, built = rig.single(art_of(16, 16), {}, { screen = 0x2F00 })
    built.core:call(built.symbols.ps_set_screen, { a = 0x2F })
    sweep.draw(rig.thinned(options, 9))
    local flip = built.core:call(built.symbols.ps_flip)
    assert.same({ 0xFE00, 0xFE01, 0xFE00, 0xFE01 }, flip.addresses)
    assert.same({ 12, 0x2F00 // 8 >> 8, 13, 0x2F00 // 8 & 255 }, flip.values)
  end)

  it("writes none of its own code once ps_ram and its zero page are moved", function()
    local art = art_of(33, 9)
    local built =
      rig.load { before = "ps_ram = $10f1\nps_zero_page = $e2", sprites = { { name = "ship", art = art } } }
    assert.same(
      { 0x10F1, 0xE2, 30 },
      { built.symbols.ps_ram, built.symbols.ps_x, built.symbols.ps_zero_page_size }
    )
    sweep.restore(rig.thinned(built:sweep("ship", art), 9))
  end)

  describe("with several frames and banks", function()
    local frames, other =
      { art_of(12, 9, "4", 1), art_of(12, 9, "4", 2), art_of(12, 9, "4", 3) }, art_of(20, 4)
    local offsets = { { x = 0, y = 0 }, { x = -5, y = 300 }, { x = 259, y = -2 } }

    local function plan()
      local moved = program.sheet(frames)
      moved.offsets = offsets
      return {
        options = { clip = WINDOW },
        runtime = { blend = "mask,xor" },
        sprites = {
          { name = "walk", sprite = program.sheet(frames) },
          { name = "moved", sprite = moved },
          { name = "spark", art = other, options = { blend = "xor", phases = 2 } },
          { name = "tall", art = art_of(2, 300), options = { phases = 1 } },
        },
      }
    end

    it("draws a frame by its number or its own entry, and each bank in its own way", function()
      local built = rig.load(plan())
      sweep.restore(rig.thinned(built:sweep("walk", frames[3], { frame = 2 }), 7))
      sweep.draw(rig.thinned(built:sweep("walk", frames[2], { entry = "walk_1_draw" }), 7))
      sweep.restore(rig.thinned(built:sweep("spark", other), 7))
    end)

    it("adds each frame's offset, and gives ps_x and ps_y back", function()
      local built = rig.load(plan())
      for index, offset in ipairs(offsets) do
        local options = rig.thinned(built:sweep("moved", frames[index], { frame = index - 1 }), 7)
        for _, routine in ipairs { "draw", "save" } do
          local call = options[routine]
          options[routine] = function(x, y)
            return call(x - offset.x, y - offset.y)
          end
        end
        sweep.restore(options)
        built.core:run { options.draw(30 + offset.x, 20 + offset.y) }
        assert.equal("\30\0\20\0", built.core:peek(built.symbols.ps_x, 4))
      end
    end)

    it("reports each bank's size as assembled", function()
      program.check_sizes(rig.plan(plan()))
    end)
  end)

  it("refuses more frames than A can number", function()
    local frames = {}
    for frame = 1, 257 do
      frames[frame] = { "1." }
    end
    local bank, message =
      phaseshift.bank(program.sheet(frames), { target = "bbc", draw = "table", prefix = "dot" })
    assert.is_nil(bank)
    assert.matches("257 frames", message)
  end)
end)
