local draw = require("spec.tiles.hardware").draw
local program = require("spec.support.program")
local rows = require("spec.support.rows")
local video = require("spec.machines.gb.video")

local function noise(width, height, pens)
  return rows.random { width = width, height = height, pens = pens, seed = width }
end

local STRIPES = draw(171, 11, function(x, y)
  return (x + y) % 5 < 4 and (x + y) % 5 or nil
end)
local PATCHES = draw(24, 24, function(x, y)
  return (x * 7 + y * y) % 4 < 3 and (x // 8 + y // 8) % 3 * 3 + (x * 7 + y * y) % 4 or nil
end)
local INNER = { x = 16, y = 72, width = 64, height = 40 }

describe("Game Boy tilemaps", function()
  for name, case in pairs {
    ["whole cells"] = { target = "gb", art = noise(16, 16, 4), every = 5 },
    ["every pixel"] = { target = "gb", art = noise(7, 5, 4), options = { phases = 8 }, every = 3 },
    ["unequal phases"] = {
      target = "gb",
      art = noise(9, 17, 4),
      options = { phases = 2, phases_y = 4 },
      every = 7,
    },
    ["an object wider than the screen"] = {
      target = "gb",
      art = STRIPES,
      options = { phases = 4 },
      every = 17,
    },
    ["an inner window"] = { target = "gb", art = noise(20, 20, 4), window = INNER, every = 3 },
    ["several palettes"] = { target = "gbc", art = PATCHES, window = INNER, every = 5 },
    ["tiles in both banks"] = { target = "gbc", art = noise(12, 12, 3), options = { phases = 8 }, every = 11 },
  } do
    it("draws " .. name, function()
      case.mode = "tiles"
      video.sweep(case)
      program.check_sizes(video.plan(case))
    end)
  end

  it("draws the frame in A about its pivot", function()
    local frames = { { "1.", "11" }, { "01", ".0" } }
    local sprite = program.sheet(frames)
    sprite.offsets = { { x = 0, y = 0 }, { x = -3, y = -300 } }
    local case = { target = "gbc", mode = "tiles", art = { "6.", ".6" }, offset = sprite.offsets[2] }
    case.sprites = { { name = "ship", sprite = sprite, options = { phases = 8 } } }
    case.positions = { { 2, 299 }, { 80, 370 }, { 162, 443 }, { 80, 70 } }
    function case.call(symbols, x, y)
      return { address = symbols.ship_draw, registers = { a = 1, hl = x, de = y } }
    end
    video.sweep(case)
    program.check_sizes(video.plan(case))
  end)

  it("leaves the map alone under an empty cell, and swaps maps", function()
    local built =
      program.load(video.plan { target = "gb", mode = "tiles", art = { "1" .. ("."):rep(15) .. "2" } })
    local core, symbols = built.core, built.symbols
    core:call(symbols.ps_swap)
    core:poke(0x9C00, "abcd")
    core:call(symbols.ship_draw, { hl = 0, de = 0 })
    assert.equal("\1b\2d", core:peek(0x9C00, 4))
    assert.equal("\0\0\0\0", core:peek(0x9800, 4))
    local flip = core:call(symbols.ps_flip)
    assert.same({ 0xFF40, 8 }, { flip.addresses[#flip.addresses], flip.values[#flip.values] & 8 })
  end)

  it("would be caught if it drew past the right edge", function()
    assert.error_matches(function()
      video.sweep {
        target = "gb",
        mode = "tiles",
        art = noise(16, 16, 4),
        positions = { { 152, 0 } },
        edit = program.fault("ld c,#20", "ld c,#21"),
      }
    end, "stray write")
  end)
end)
