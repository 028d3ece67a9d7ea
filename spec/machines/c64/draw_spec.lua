local draw = require("spec.tiles.hardware").draw
local program = require("spec.support.program")
local rig = require("spec.machines.c64.rig")
local shadow_table = require("spec.support.shadow_table")

local noise = shadow_table.noise

local TWO_LAYERS = noise(16, 16, 2)
local FAR_APART = draw(350, 270, function(x, y)
  return (x < 3 or x > 340) and (y < 2 or y > 264) and (x + y) % 2 or nil
end)
local INNER = { x = 13, y = 21, width = 270, height = 70 }

describe("C64 sprites", function()
  for name, case in pairs {
    ["black and white layers"] = { art = TWO_LAYERS },
    ["48x48 pixels"] = { art = noise(48, 48, 1), every = 23 },
    ["all eight sprites, with everything moved"] = {
      art = noise(40, 9, 4),
      options = { tile_base = 3 },
      before = "ps_ram = $03f0\nps_zero_page = $02\nps_video_bank = $8000",
      every = 23,
    },
    ["multicolour with a layer"] = { art = noise(17, 12, 4), mode = "multicolour", every = 9 },
    ["a frame larger than the screen"] = { art = FAR_APART, every = 97 },
    ["an inner window"] = { art = noise(29, 11, 1), window = INNER, every = 3 },
    ["multicolour in an inner window"] = {
      art = noise(7, 9, 3),
      mode = "multicolour",
      window = INNER,
      every = 5,
    },
    ["under the wide borders"] = {
      art = TWO_LAYERS,
      window = { x = 7, y = 4, width = 304, height = 192 },
      borders = true,
      every = 7,
    },
    ["--draw compact"] = { art = TWO_LAYERS, draw = "compact", every = 7 },
  } do
    it("draws " .. name .. " anywhere", function()
      rig:check(case)
    end)
  end

  it("draws the frame in A, with its offset in double-wide pixels", function()
    for _, case in ipairs(shadow_table.animation(14, 9, 2)) do
      case.mode, case.every = "multicolour", 17
      rig:check(case)
    end
  end)

  it("gives each sprite its own ninth bit, drops pieces when all are taken, and frees them", function()
    local steps =
      { "ps_begin", { 300, 0 }, { 10, 1 }, { 240, 2 }, { 10, 3 }, { -5, -5 }, "ps_end", "ps_flush" }
    local _, built = rig:run({ art = noise(16, 16, 3) }, steps)
    local core, tops = built.core, {}
    for sprite = 0, 7 do
      tops[sprite + 1] = core:peek(0xD001 + 2 * sprite, 1):byte() - 50
    end
    assert.same({ 0, 0, 0, 1, 1, 1, 2, 2 }, tops)
    assert.equal("\xC7\xFF", core:peek(0xD010, 1) .. core:peek(0xD015, 1))
    for _, name in ipairs { "ps_begin", "ps_end", "ps_flush" } do
      core:call(built.symbols[name])
    end
    assert.equal("\0", core:peek(0xD015, 1))
  end)

  it("knows its cost", function()
    rig:check_cost({ art = TWO_LAYERS }, 0)
    rig:check_cost({ art = TWO_LAYERS, draw = "compact" }, 8)
  end)

  for _, fault in ipairs {
    { "is wrong", "sta %$d010", "lda $d010" },
    { "is missing", "cmp #30", "cmp #41" },
    { "is wrong", "sta %$d015\n    rts", "lda #255\n    sta $d015\n    rts" },
    { "stray write", "sta %$d027", "sta $d020" },
  } do
    it("would be caught with " .. fault[3]:match("[^\n]*"), function()
      assert.error_matches(function()
        rig:sweep {
          art = TWO_LAYERS,
          positions = { { 20, 20 }, { 300, 20 }, { 20, -10 }, { 1000, 0 } },
          edit = program.fault(fault[2], fault[3]),
        }
      end, fault[1])
    end)
  end
end)
