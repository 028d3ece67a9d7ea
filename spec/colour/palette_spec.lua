local colour = require("phaseshift.colour")
local diagnostic = require("phaseshift.diagnostic")
local support = require("spec.colour.support")

local build, sprite, typed = support.build, support.sprite, support.typed
local BLACK, RED, GREEN, BLUE, YELLOW, WHITE = 0, 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00, 0xFFFFFF
local MIXED = { pens = 4, bits = 2 }
local SPRITES = { pens = 4, bits = 2, clear_pen = 0 }
local LISTED = { pens = 4, fixed = { BLACK, RED, GREEN, YELLOW, BLUE, WHITE } }
local SHADES = { pens = 4, shades = 4 }

local function fault_of(...)
  local result, fault = build(...)
  assert.is_nil(result)
  return fault
end

describe("a batch's palette", function()
  it("keeps indices that fit, reversed or equal", function()
    local result = build(MIXED, { sprite({ WHITE, RED, RED, BLACK }, "3210."), sprite { WHITE, RED } })
    assert.same({ 3, 2, 1, 0, -1 }, result[1])
    assert.same({ 0, 1 }, result[2])
    assert.same({ WHITE, RED, RED, BLACK }, result.shown)
  end)

  it("goes from dark to light where files disagree, in any order of files", function()
    local one = build(MIXED, { sprite { WHITE, RED }, sprite { BLUE, WHITE } })
    local other = build(MIXED, { sprite { BLUE, WHITE }, sprite { WHITE, RED } })
    assert.same({ BLACK, BLUE, RED, WHITE }, one.shown)
    assert.same({ { 3, 2 }, { 1, 3 } }, { one[1], one[2] })
    assert.same({ one.shown, one[1] }, { other.shown, other[2] })
  end)

  it("renumbers indices that do not fit, and joins equal entries", function()
    local result = build(MIXED, { sprite { RED, RED, WHITE, BLACK, BLUE } })
    assert.same({ 2, 2, 3, 0, 1 }, result[1])
  end)

  it("never gives an opaque colour a transparent pen", function()
    assert.same({ 3, 1, 2, -1 }, build(SPRITES, { sprite({ BLACK, RED, WHITE }, "012.") })[1])
    assert.same({ 1, 1, 2, 3 }, build(SPRITES, { sprite { RED, RED, BLUE, WHITE } })[1])
    assert.same({ 1, 2, 2, 3 }, build(SPRITES, { sprite { BLACK, RED, RED, WHITE } })[1])
    assert.same({ 2, 1 }, build(SPRITES, { sprite { BLACK, RED } }, { palette = "#000,#f00" })[1])
    local full = fault_of(SPRITES, { sprite { BLACK } }, { palette = "#000,#f00,#0f0,#fff" })
    assert.matches("pen 0 is transparent", full.message)
    assert.equal("too-many-colours", fault_of(SPRITES, { sprite { BLACK, RED, BLUE, WHITE } }).code)
  end)

  it("gives typed rows pens 0 and 1, black and white, whatever else is in the batch", function()
    for _, colours in ipairs { MIXED, LISTED, SHADES, SPRITES, { pens = 4, shades = 4, clear_pen = 0 } } do
      for _, others in ipairs { {}, { RED }, { RED, GREEN, BLUE, YELLOW } } do
        local sprites = { typed(".01"), others[1] and sprite(others) }
        local result = assert(build(colours, sprites, { reduce = #others > 1 }))
        local black = result[1][2]
        assert.same({ -1, 1 }, { result[1][1], result[1][3] })
        assert.equal(not colours.clear_pen, black == 0)
        assert.same({ BLACK, WHITE }, { result.shown[black + 1], result.shown[2] })
      end
    end
    assert.same({ 0, 1 }, build(MIXED, { typed("01") }, { palette = "#00f,#f00" })[1])
  end)

  it("orders shades by brightness, each colour to a shade of its own", function()
    assert.same({ 3, 1, 0 }, build(SHADES, { sprite { 0x071821, 0x86C06C, 0xE0F8CF } })[1])
    local dim = build(SHADES, { sprite { 0x0F380F, 0x306230, 0x8BAC0F, 0x9BCC2F } })
    assert.same({ 3, 2, 1, 0 }, dim[1])
    assert.equal("\0\1\2\3", dim.extras[1]:bytes())
  end)

  it("takes shifted, scaled and listed levels as exact", function()
    local result = build(MIXED, { sprite { 0x004080, 0xC0C0C0 }, sprite { 0x0055AA, 0xFFFFFF } })
    assert.same({ { 0, 1 }, { 0, 1 } }, { result[1], result[2] })
    assert.same({ 0x0055AA, WHITE, BLACK, BLACK }, result.shown)
    assert.same(
      { rgb = 0x55AAFF, gap = 0, red = 1, green = 2, blue = 3 },
      colour.snap(0x2060A0, { colours = { bits = 2, levels = { { 0, 0x20, 0x60, 0xA0 } } } })
    )
    assert.same(
      { rgb = RED, gap = 0, number = 1 },
      colour.snap(
        0x700000,
        { colours = { fixed = { BLACK, RED }, alternatives = { { 0x101010, 0x700000 } } } }
      )
    )
  end)

  it("is output once, in the register format", function()
    local result = build(LISTED, { sprite { WHITE, BLUE }, sprite { WHITE } })
    assert.same(
      { 1, "palette", "\5\4\0\0" },
      { #result.extras, result.extras[1].label, result.extras[1]:bytes() }
    )
    local function encode(palette)
      return string.char(palette[1].red + palette[1].green * 4, #palette)
    end
    assert.equal(
      "\15\4",
      build({ pens = 4, bits = 2, encode = encode }, { sprite { YELLOW } }).extras[1]:bytes()
    )
    assert.same({}, build({ pens = 4, bits = 2, encode = false }, { sprite { YELLOW } }).extras)
  end)
end)

describe("a colour at fault", function()
  local cases = {
    {
      LISTED,
      { { { BLACK, RED, GREEN, BLUE, WHITE }, "001142233" } },
      "1.png: error: frame 0, pixel (4,0) is #ffffff, one of 5 colours, but toy has 4 pens [too-many-colours]",
    },
    {
      LISTED,
      { { { BLACK, RED, GREEN }, "001122" }, { { BLUE, WHITE }, "001" } },
      "2.png: error: frame 0, pixel (2,0) is #ffffff, one of 5 colours in the batch, but toy has 4 pens",
    },
    {
      LISTED,
      { { { BLACK, 0xFFC90F } } },
      "pixel (1,0) is #ffc90f, but the nearest colour of toy is #ffff00, and a channel may move by at most 32",
      palette = "#000000,#ffff00",
    },
    {
      MIXED,
      { { { WHITE, 0xFEFEFE }, "001" } },
      "pixel (2,0) is #fefefe, which toy cannot tell from #ffffff: both would be #ffffff [colours-merge]\n"
        .. "  note: #fefefe has 1 pixel, the first at frame 0, pixel (2,0)\n"
        .. "  note: #ffffff has 2 pixels, the first at frame 0, pixel (0,0)\n",
      palette = "#ffffff",
    },
    {
      MIXED,
      { { { WHITE }, "00" }, { { 0xF8F6F8 } } },
      "the first at frame 0, pixel (0,0) of 1.png",
      palette = "#fff",
    },
    { MIXED, { { { WHITE, 0xC0C0C0 } } }, "[colours-merge]", palette = "#ffffff,#c0c0c0" },
    { SHADES, { { { WHITE, 0xF8F8F8, BLACK } } }, "[colours-merge]", palette = "#fff,#000" },
  }
  for _, case in ipairs(cases) do
    it("is named, and the options offered then work: " .. case[3]:match("[^\n]*"), function()
      local sprites = {}
      for number, art in ipairs(case[2]) do
        sprites[number] = sprite(art[1], art[2])
      end
      local fault = fault_of(case[1], sprites)
      assert.matches(case[3], diagnostic.format(fault), 1, true)
      assert.matches("--reduce", fault.help, 1, true)
      assert.truthy(build(case[1], sprites, { reduce = true }))
      assert.truthy(build(case[1], sprites, { palette = case.palette or "0,1", reduce = not case.palette }))
    end)
  end

  it("is placed as it was drawn, though the sprite is trimmed", function()
    for _, given in ipairs { { trim = true }, { trim = true, palette = "#000" } } do
      assert.equal(3, fault_of(LISTED, { sprite({ BLACK, 0xFF8080 }, "..01") }, given).x)
    end
  end)
end)

describe("--palette", function()
  it("sets the pens, by colour or by the machine's numbers", function()
    assert.same({ 2, 0 }, build(LISTED, { sprite { RED, BLUE } }, { palette = { BLUE, "#ffffff", RED } })[1])
    assert.same({ BLUE, WHITE, RED, BLACK }, build(LISTED, { sprite { RED } }, { palette = "4, 5, 1" }).shown)
    assert.same({ 0, 2 }, build(LISTED, { sprite({ RED, BLUE, RED }, "02") }, { palette = "1,4,1" })[1])
  end)

  it("refuses a colour that it lacks, until --reduce is given", function()
    local art = { sprite { RED, YELLOW } }
    assert.equal(
      "frame 0, pixel (1,0) is #ffff00, which is not in the palette; the nearest is pen 1, #ffffff",
      fault_of(LISTED, art, { palette = "1,5" }).message
    )
    assert.same({ 0, 1 }, build(LISTED, art, { palette = "1,5", reduce = true })[1])
  end)

  it("takes a near-identical colour, but not the next level", function()
    local fine = { pens = 4, bits = 4 }
    assert.same({ 0 }, build(fine, { sprite { 0x980000 } }, { palette = "#800" })[1])
    assert.equal("not-in-palette", fault_of(fine, { sprite { 0x990000 } }, { palette = "#800" }).code)
    assert.equal("not-in-palette", fault_of(fine, { sprite { 0x101010 } }, { palette = "#000" }).code)
  end)

  it("warns of a colour that it moves far or joins to another, unless --reduce is given", function()
    local function warning(colours, reduce)
      local result = build(LISTED, { sprite(colours) }, { palette = "0,1,5", reduce = reduce })
      return (result.diagnostics[1] or {}).message
    end
    assert.matches("pixel %(1,0%) is #fefefe, .* takes pen 2, #ffffff", warning { WHITE, 0xFEFEFE })
    assert.matches("#b00000, .* takes pen 1", warning { 0xB00000 })
    assert.is_nil(warning { RED, 0xFEFEFE })
    assert.is_nil(warning({ 0xB00000 }, true))
  end)

  it("spends no pen on the key that stands for a transparent pen 0", function()
    local result = build(SPRITES, { sprite { 0xFF55FF } }, { palette = "#f0f,#fff", reduce = true })
    assert.same({ { 1 }, { 0xFF00FF, WHITE, BLACK, BLACK } }, { result[1], result.shown })
    assert.same({ 2 }, build(SPRITES, { sprite { RED } }, { palette = "#000", reduce = true })[1])
  end)

  it("refuses more colours than pens, and an unknown number", function()
    assert.equal("palette-size", fault_of(LISTED, { sprite { RED } }, { palette = "0,1,2,3,4" }).code)
    assert.matches("no colour number 6", fault_of(LISTED, { sprite { RED } }, { palette = "6" }).message)
  end)
end)

describe("--reduce", function()
  it("changes nothing in art that fits", function()
    assert.same({ 0, 1 }, build(MIXED, { sprite { WHITE, RED } }, { reduce = true })[1])
  end)

  it("finds clusters of colours, whatever the order of pixels and files", function()
    local random = support.random(7)
    for _ = 1, 20 do
      local centres, forwards, backwards = { 0x202020, 0xC02020, 0x20C020, 0xC0C0C0 }, {}, {}
      for index = 1, 40 do
        forwards[index] = centres[index % 4 + 1] + random(24) * 65536 + random(24) * 256 + random(24)
        backwards[41 - index] = forwards[index]
      end
      local machine = { pens = 4, bits = 4 }
      local whole = build(machine, { sprite(forwards) }, { reduce = true })
      local parts = { sprite(backwards, "0123456789"), sprite(backwards, "abcdefghijklmnopqrstuvwxyzABCD") }
      assert.same(whole.shown, build(machine, parts, { reduce = true }).shown)
      for index, pen in ipairs(whole[1]) do
        assert.equal(index % 4, pen)
      end
    end
  end)
end)

describe("a one-bit screen", function()
  local function pens(colours, given)
    given.target = "spectrum"
    local result, fault = build(nil, { sprite(colours) }, given)
    return result and result[1] or fault
  end

  it("takes the lighter colour as ink, and merges near-identical whites", function()
    assert.same({ 1, 0, 1 }, pens({ WHITE, BLACK, 0xF8F6F8 }, {}))
  end)

  it("needs --ink or --reduce for a third colour", function()
    local colours = { BLUE, YELLOW, BLACK, WHITE }
    assert.matches("--ink '#ffffff'", pens(colours, {}).help, 1, true)
    assert.same({ 0, 0, 0, 1 }, pens(colours, { ink = "#ffffff" }))
    assert.same({ 1, 0, 1, 0 }, pens(colours, { ink = { BLUE, BLACK } }))
    assert.same({ 0, 1, 0, 1 }, pens(colours, { reduce = true }))
  end)

  it("has a palette only if one is given", function()
    local machine = { pens = 2, bits = 4 }
    local plain = build(machine, { sprite { YELLOW, BLUE } })
    assert.same({ { 1, 0 }, { BLACK, WHITE }, {} }, { plain[1], plain.shown, plain.extras })
    local given = build(machine, { sprite { YELLOW, BLUE } }, { palette = "#ff0,#00f" })
    assert.same({ { 0, 1 }, { YELLOW, BLUE }, 1 }, { given[1], given.shown, #given.extras })
  end)
end)
