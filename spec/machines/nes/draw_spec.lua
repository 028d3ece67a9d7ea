local draw = require("spec.tiles.hardware").draw
local phaseshift = require("phaseshift")
local program = require("spec.support.program")
local rig = require("spec.machines.nes.rig")
local rows = require("spec.support.rows")
local shadow_table = require("spec.support.shadow_table")

local function noise(width, height)
  return shadow_table.noise(width, height, 3)
end

local FOUR, QUARTER = noise(16, 16), noise(12, 16)
local MIRRORED = draw(24, 32, function(x, y)
  local pen = rows.pen(QUARTER, math.min(x, 23 - x), math.min(y, 31 - y))
  return pen and pen + (x // 8 == 1 and 3 or y // 16 * 6)
end)
local SLOPE = draw(37, 29, function(x, y)
  return math.abs(x - y - 3) < 4 and (x * y) % 3 or nil
end)
local FAR_APART = draw(300, 270, function(x, y)
  return (x < 3 or x > 290) and (y < 2 or y > 264) and (x + y) % 3 or nil
end)
local INNER = { x = 13, y = 21, width = 101, height = 70 }

describe("NES sprites", function()
  for name, case in pairs {
    ["four pieces"] = { art = FOUR },
    ["flips and three palettes"] = { art = MIRRORED, every = 9 },
    ["tall pieces from the second pattern table"] = {
      art = MIRRORED,
      sprite_size = "8x16",
      options = { tile_base = 200 },
      before = "ps_pattern_table = 1",
      every = 9,
    },
    ["36 pieces"] = { art = noise(48, 48), every = 23 },
    ["64 pieces"] = { art = noise(64, 64), every = 71 },
    ["pieces off the grid, with everything moved"] = {
      art = SLOPE,
      before = "ps_ram = $0700\nps_zero_page = $02\nps_pattern_table = 1",
      every = 7,
    },
    ["a frame larger than the screen"] = { art = FAR_APART, every = 97 },
    ["an inner window"] = { art = noise(13, 11), window = INNER, every = 2 },
    ["a window from the masked column"] = {
      art = FOUR,
      window = { x = 8, y = 40, width = 90, height = 200 },
      every = 5,
    },
    ["a window that starts inside that column"] = {
      art = SLOPE,
      window = { x = 3, y = 2, width = 253, height = 100 },
      every = 9,
    },
    ["--draw compact"] = { art = FOUR, draw = "compact", every = 5 },
  } do
    it("draws " .. name .. " anywhere", function()
      rig:check(case)
    end)
  end

  it("draws the frame in A, with its offset", function()
    for _, case in ipairs(shadow_table.animation(12, 9, 1)) do
      case.every = 9
      rig:check(case)
    end
  end)

  it("draws and loads nothing for an empty sprite", function()
    local results = rig:run({ art = { "..", ".." } }, { "ship_load", { 50, 50 } })
    assert.same({ {}, {} }, { results[1].addresses, results[2].addresses })
  end)

  local function tops_after(art, steps)
    local results, built = rig:run({ art = art }, steps)
    for _, result in ipairs(results) do
      for _, address in ipairs(result.addresses) do
        assert.is_true(address < 0x300)
      end
    end
    local tops = {}
    for entry = 0, 63 do
      tops[entry + 1] = built.core:peek(0x200 + 4 * entry, 1):byte()
    end
    return tops
  end

  for _, pieces in ipairs { 1, 3, 4 } do
    it(("fills the table with objects of %d, and then drops pieces"):format(pieces), function()
      local steps, wanted = { "ps_begin" }, {}
      for copy = 0, 69 do
        steps[copy + 2], wanted[math.min(copy + 1, 64)] = { 10, copy + 1 }, math.min(copy, 63) // pieces
      end
      steps[#steps + 1] = "ps_end"
      assert.same(wanted, tops_after(noise(8 * pieces, 8), steps))
    end)
  end

  it("hides what the frame before drew, even if it was never ended", function()
    for _, ending in ipairs { "ps_end", "ps_begin" } do
      local steps = { "ps_begin", { 9, 9 }, { 9, 9 }, ending, "ps_begin", { 9, 1 }, "ps_end" }
      local tops = tops_after(noise(40, 64), steps)
      for entry = 41, 64 do
        assert.equal(255, tops[entry])
      end
    end
  end)

  it("draws four pieces in at most 170 cycles, and knows its cost", function()
    local scattered = draw(64, 64, function(x, y)
      return x // 16 == y // 16 and x % 16 < 8 and y % 16 < 8 and (x + y * y + x // 16) % 3 + x // 16 % 3 * 3
        or nil
    end)
    local second = rows.random { width = 16, height = 16 }
    local animated = { sprite = program.sheet { shadow_table.noise(16, 16, 2), second }, frame = 1 }
    for _, case in ipairs { { art = FOUR }, { art = scattered }, animated } do
      local cycles, built = rig:cycles(case, 100, 100)
      assert.equal(4, built.banks.ship.counts.sprites)
      assert.is_true(cycles <= 170)
      rig:check_cost(case, 0)
    end
    rig:check_cost({ art = FOUR, draw = "compact" }, 8)
  end)

  it("refuses a table or pattern table that the hardware cannot use", function()
    for define, words in pairs { ["ps_ram=0x210"] = "multiple of 256", ["ps_pattern_table=2"] = "0 or 1" } do
      local _, message = phaseshift.runtime { target = "nes", draw = "table", define = define }
      assert.matches(words, message)
    end
    local plan = { options = { target = "nes", draw = "table" }, sprites = {}, origin = 0x8000 }
    plan.before = "ps_ram = $0210"
    assert.error_matches(function()
      program.assemble(plan)
    end, "8 bits")
  end)

  for _, fault in ipairs {
    { "is wrong", "cpy #248", "cpy #249" },
    { "is missing", "cmp #239", "cmp #238" },
    { "is wrong", "lda #%$ff", "lda #$20" },
    { "stray write", "sta ps_ram%+12,x", "sta ps_ram+256,x" },
  } do
    it("would be caught with " .. fault[3], function()
      local edit = program.fault(fault[2], fault[3])
      assert.error_matches(function()
        rig:sweep { art = FOUR, positions = { { 20, 20 }, { 20, 239 }, { 248 - 8, 20 } }, edit = edit }
        rig:sweep {
          art = FOUR,
          window = { x = 1, y = 0, width = 255, height = 240 },
          positions = { { 248, 20 } },
          edit = edit,
        }
      end, fault[1])
    end)
  end
end)
