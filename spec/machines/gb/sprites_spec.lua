local cycles = require("spec.machines.gb.cycles")
local draw = require("spec.tiles.hardware").draw
local phaseshift = require("phaseshift")
local program = require("spec.support.program")
local rows = require("spec.support.rows")
local video = require("spec.machines.gb.video")

local random = rows.generator(3)

local function noise(width, height)
  return rows.random { width = width, height = height, pens = 3, seed = width }
end

---Mirrored both ways, with other colours in the middle cells.
local function symmetric(other)
  local quarter = noise(12, 16)
  return draw(24, 32, function(x, y)
    local pen = rows.pen(quarter, math.min(x, 23 - x), math.min(y, 31 - y))
    return pen and pen + (x // 8 == 1 and other or 0)
  end)
end

local SLOPE = draw(37, 29, function(x, y)
  return math.abs(x - y - 3) < 4 and random(3) or nil
end)
local FAR_APART = draw(300, 270, function(x, y)
  return (x < 3 or x > 290) and (y < 2 or y > 264) and random(3) or nil
end)
local INNER = { x = 13, y = 21, width = 101, height = 70 }

describe("Game Boy sprites", function()
  for name, case in pairs {
    ["four pieces"] = { target = "gb", art = noise(16, 16) },
    ["one pixel"] = { target = "gb", art = { ".3" }, every = 3 },
    ["flips and both palettes"] = { target = "gb", art = symmetric(1), every = 5 },
    ["tall pieces in both banks"] = {
      target = "gbc",
      art = symmetric(4),
      sprite_size = "8x16",
      options = { tile_base = 254 },
      every = 5,
    },
    ["36 pieces"] = { target = "gbc", art = noise(48, 48), every = 11 },
    ["pieces off the grid, with ps_ram moved"] = { target = "gb", art = SLOPE, ram = 0xC3FE, every = 5 },
    ["a frame larger than the screen"] = { target = "gb", art = FAR_APART, every = 31 },
    ["an inner window"] = { target = "gb", art = noise(13, 11), window = INNER },
    ["a window on two edges"] = {
      target = "gb",
      art = SLOPE,
      sprite_size = "8x16",
      window = { x = 0, y = 40, width = 90, height = 104 },
      every = 5,
    },
    ["--draw compact"] = { target = "gb", art = noise(16, 16), draw = "compact", every = 5 },
  } do
    it("draws " .. name .. " anywhere", function()
      video.sweep(case)
      program.check_sizes(video.plan(case))
    end)
  end

  it("draws the frame in A, about its pivot, and at logical coordinates", function()
    local frames = {}
    for frame = 1, 3 do
      frames[frame] = rows.random { width = 12, height = 9, pens = 2, seed = frame }
    end
    local sprite = program.sheet(frames)
    sprite.offsets = { { x = 0, y = 0 }, { x = -6, y = -20 }, { x = 5, y = 2 } }
    for frame = 1, 2 do
      local art = draw(12, 9, function(x, y)
        local pen = rows.pen(frames[frame + 1], x, y)
        return pen and 3 - 3 * pen
      end)
      local case =
        { target = "gb", art = art, sprites = { { name = "ship", sprite = sprite } }, logical = true }
      case.offset, case.every = sprite.offsets[frame + 1], 7
      function case.call(symbols, x, y)
        return { address = symbols.ship_draw, registers = { a = frame, hl = x, de = y } }
      end
      video.sweep(case)
      case.positions = {}
      for step = 0, 255, 3 do
        case.positions[#case.positions + 1] = { (step - 88) * 2, (step - 92) * 2 }
      end
      function case.call(symbols, x, y)
        return {
          address = symbols.ship_draw_logical,
          registers = { a = frame, b = x // 2 + 88, c = y // 2 + 92 },
        }
      end
      video.sweep(case)
      program.check_sizes(video.plan(case))
    end
  end)

  it("fills the table and then drops pieces", function()
    local built = program.load(video.plan { target = "gb", art = noise(24, 8) })
    local core, symbols = built.core, built.symbols
    core:poke(0xC1A0, ("\xEE"):rep(96))
    for copy = 0, 19 do
      core:call(symbols.ship_draw, { hl = 10, de = copy })
    end
    core:call(symbols.ps_end)
    assert.equal(string.char(13 + 16, 10 + 8), core:peek(0xC100 + 39 * 4, 2))
    assert.equal(("\xEE"):rep(96), core:peek(0xC1A0, 96))
  end)

  it("are turned on only once OAM has been emptied", function()
    local built = program.load(video.plan { target = "gb", art = noise(8, 8) })
    built.core:poke(0xC100, ("\x50"):rep(160))
    local order = {}
    for _, address in ipairs(built.core:call(built.symbols.ps_init).addresses) do
      local name = ({ [0xC19C] = "last entry", [0xFF46] = "DMA", [0xFF40] = "LCDC" })[address]
      order[#order + 1] = name ~= order[#order] and name or nil
    end
    assert.same({ "last entry", "DMA", "LCDC" }, order)
  end)

  it("wait for the blank through a false reading of the line, but not through a missed blank", function()
    local built = program.load(video.plan {
      target = "gb",
      art = noise(8, 8),
      edit = function(source) -- the LCD is on, and each reading of the line comes from a list at HL
        return (source:gsub("ldh a,%(0xff40%)", "ld a,#128"):gsub("ldh a,%(0xff44%)", "ld a,(hl+)"))
      end,
    })
    for _, lines in ipairs { { 150, 0, 62, 63, 63 & 64, 64, 143, 144 }, { 100, 143, 2, 2 } } do
      built.core:poke(0xD000, string.char(table.unpack(lines)))
      assert.equal(
        0xD000 + #lines,
        built.core:call(built.symbols.ps_wait_frame, { hl = 0xD000 }).registers.hl
      )
    end
  end)

  it("draws four pieces in at most 110 M-cycles, call included", function()
    assert.is_true(cycles.draw({ target = "gb", art = noise(16, 16) }, 70, 60) + cycles.CALL <= 110)
    assert.is_true(
      cycles.draw({ target = "gbc", art = noise(16, 16), options = { tile_base = 300 } }, 0, 0) + cycles.CALL
        <= 110
    )
  end)

  it("refuses more frames than a byte can choose", function()
    local frames = {}
    for frame = 1, 257 do
      frames[frame] = { "1." }
    end
    assert.matches(
      "257 frames",
      select(2, phaseshift.bank(program.sheet(frames), { target = "gb", draw = "table" }))
    )
  end)

  for fault, edit in pairs {
    ["is missing"] = { "cp #167", "cp #166" },
    ["is wrong"] = { "ld e,#4", "ld e,#0" },
    ["stray write"] = { "ld h,#>%(ps_ram%+258%)", "ld h,#0xD0" },
  } do
    it("would be caught if a pixel " .. fault, function()
      assert.error_matches(function()
        video.sweep {
          target = "gb",
          art = noise(16, 16),
          positions = { { 20, 20 }, { 159, 20 }, { 200, 20 } },
          edit = program.fault(edit[1], edit[2]),
        }
      end, fault)
    end)
  end
end)
