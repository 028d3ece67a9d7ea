local cpc = require("spec.machines.cpc.rig")
local phaseshift = require("phaseshift")
local program = require("spec.support.program")
local sweep = require("spec.support.sweep")

local function tile_of(mode)
  return cpc.noise(mode, 2 * cpc.screen(mode).unit, 8, "solid")
end

-- Each position of the sweep is passed as some pixel of its character.
local function by_character(options)
  local width, draw = 2 * options.unit, options.draw
  options.positions = {}
  for index, place in ipairs(sweep.positions(options.window, width, 8, options.unit)) do
    options.positions[index] = { place[1] - place[1] % width, place[2] - place[2] % 8 }
  end
  local turn = 0
  function options.draw(x, y)
    turn = turn + 1
    return draw(x + turn % width, y + turn // 3 % 8)
  end
  return options
end

-- Calls `label` on every character of the screen.
local function by_address(options, built, label)
  options.positions, options.kept = {}, { "ix", "iy", "sp", "af_", "bc_", "de_", "hl_" }
  for y = 0, options.window.height - 1, 8 do
    for x = 0, options.window.width - 1, 2 * options.unit do
      table.insert(options.positions, { x, y })
    end
  end
  function options.draw(x, y)
    local registers = { hl = built.symbols.ship_phase_0, de = (options.locate(x, y)) }
    return { address = built.symbols[label], registers = registers }
  end
  table.insert(options.state, { built.symbols.ps_tile_return + 1, 2 })
  return options
end

for _, mode in ipairs(cpc.modes) do
  describe("a tile of the CPC's mode " .. mode, function()
    for _, kind in ipairs { "tile", "fast_tile" } do
      it(("goes to the character that holds X and Y, as %s"):format(kind), function()
        for _, clip in ipairs { false, cpc.small_window(mode) } do
          sweep.draw(
            by_character(cpc.single({ mode = mode, draw = kind, clip = clip or nil }, tile_of(mode)))
          )
        end
      end)
    end

    it("goes to an address, and leaves its bytes whole under interrupts", function()
      local options, built = cpc.single({ mode = mode, draw = "fast_tile" }, tile_of(mode))
      for _, label in ipairs { "ps_draw_tile", "ps_draw_next_tile", "ship_tile" } do
        sweep.draw(by_address(options, built, label))
      end
    end)
  end)
end

describe("the CPC's tiles", function()
  it("have the bytes of --preset cpctelera-gray", function()
    local sprite = assert(phaseshift.sprite(tile_of("1"), { colours = cpc.colours }))
    local theirs = assert(phaseshift.bank(sprite, { target = "cpc", preset = "cpctelera-gray" }))
    assert.equal(16, #theirs:bytes())
    assert.equal(theirs:bytes(), assert(phaseshift.bank(sprite, { target = "cpc", draw = "tile" })):bytes())
  end)

  it("are picked by frame number", function()
    local frames = cpc.frames(8, 8)
    for _, kind in ipairs { "tile", "fast_tile" } do
      local sprites = { { name = "ship", sprite = program.sheet(frames) } }
      local built = program.load(cpc.plan({ draw = kind, clip = cpc.small_window() }, sprites))
      for index, art in ipairs(frames) do
        sweep.draw(by_character(cpc.sweep(built, "ship", art, index - 1)))
      end
    end
  end)

  it("take 95 us, 89 for each after the first, and less if compiled", function()
    local options, built = cpc.single({ mode = "0", draw = "fast_tile" }, tile_of("0"))
    local function time(label)
      local call = by_address(options, built, label).draw(8, 8)
      return built.core:call(call.address, call.registers).cycles / 4
    end
    assert.equal(95, time("ps_draw_tile"))
    assert.equal(89, time("ps_draw_next_tile"))
    assert.is_true(time("ship_tile") <= 74)
  end)

  it("fail the sweep with their lines in plain order", function()
    local edit = program.fault("set 4,h", "set 4,h\n    res 3,h")
    assert.error_matches(function()
      sweep.draw(by_character(cpc.single({ draw = "tile" }, tile_of("1"), { edit = edit })))
    end, "pixel %(")
  end)

  it("refuse another size, blend or window", function()
    local function refusal(art, options)
      options.target, options.draw = "cpc", "tile"
      return select(2, phaseshift.bank(assert(phaseshift.sprite(art, { colours = cpc.colours })), options))
    end
    assert.matches("--frame 8x8", refusal(cpc.noise("1", 16, 8), {}), 1, true)
    assert.matches("stamp", refusal(tile_of("1"), { blend = "xor" }))
    assert.matches("whole characters", refusal(tile_of("1"), { clip = "4,0,64,64" }))
    assert.matches("--behind", refusal(tile_of("1"), { behind = true }), 1, true)
  end)
end)
