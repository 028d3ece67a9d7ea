local look = require("spec.art.look")
local make = require("spec.art.make")

local ase, frames, refused = make.ase, look.frames, look.refused
local layer, cel, PALETTE = ase.layer, ase.cel, ase.palette(look.PALETTE)

local function load(width, height, chunks, options, flags)
  return look.load("a.aseprite", ase.file(width, height, chunks, flags), options)
end

describe("an Aseprite file", function()
  local LAYERS = {
    {
      PALETTE,
      layer("body"),
      layer("extras", { kind = 1, hidden = true }),
      layer("hat", { level = 1 }),
      layer("sketch", { level = 1, hidden = true }),
      layer("photo", { flags = 64 }),
      layer("eye"),
      cel(0, { "1111", x = -1 }),
      cel(2, { "2", x = 1 }),
      cel(3, { "3", x = 3 }),
      cel(4, { "2222" }),
      cel(5, { "30", raw = true }),
    },
  }

  it("shows the layers that Aseprite exports, and keeps indices", function()
    assert.same({ "311." }, frames(load(4, 1, LAYERS)))
    assert.same({ 3, 1 }, look.indices(load(4, 1, LAYERS)))
  end)

  it("shows the layers that are asked for", function()
    assert.same({ "121." }, frames(load(4, 1, LAYERS, { layer = "body,extras" })))
    assert.same({ "...3" }, frames(load(4, 1, LAYERS, { layer = "sketch" })))
    assert.same({ "3..." }, frames(load(4, 1, LAYERS, { skip_layer = "body" })))
    refused("choose from 'body', 'extras'", load(4, 1, LAYERS, { layer = "Body" }))
    refused("no layer 'leg'", load(4, 1, LAYERS, { skip_layer = "leg" }))
  end)

  it("draws the transparent index on a background layer", function()
    assert.same({ "01" }, frames(load(2, 1, { { PALETTE, layer("back", { flags = 8 }), cel(0, { "01" }) } })))
  end)

  it("follows links and z-index, and keeps an empty frame", function()
    assert.same(
      { "2", "1", ".", "1" },
      frames(load(1, 1, {
        { PALETTE, layer("a"), layer("b"), cel(0, { "1" }), cel(1, { "2" }) },
        { cel(0, { link = 0, z = 1 }), cel(1, { link = 0 }) },
        {},
        { cel(0, { link = 0 }), cel(1, { "3", z = -1 }) },
      }))
    )
  end)

  it("flips tiles", function()
    local tiles = { 1, 0, 1 | 1 << 31, 1 | 1 << 30, 1 | 1 << 29, 1 | 5 << 29 }
    local chunks = { PALETTE, ase.tileset("1230"), layer("map", { kind = 2 }), cel(0, { tiles = tiles }) }
    assert.same({ "12..213.1331/3....3122..2" }, frames(load(12, 2, { chunks })))
    refused("no tileset", load(2, 2, { { PALETTE, chunks[3], chunks[4] } }))
  end)

  it("shows nothing for a tile that has been deleted", function()
    local chunks = {
      ase.palette(look.PALETTE),
      ase.tileset("1111"),
      ase.layer("a", { kind = 2 }),
      ase.cel(0, { tiles = { 1, 7 } }),
    }
    assert.same({ "11../11.." }, frames(look.load("a.ase", ase.file(4, 2, { chunks }))))
  end)

  it("follows a palette of six bits, and one that changes", function()
    assert.same(
      { "1", "2" },
      frames(load(1, 1, {
        { ase.six_bit_palette { 0, 0x3F3F3F }, layer("a"), cel(0, { "1" }) },
        { ase.six_bit_palette { 0, 0x3F0000 }, cel(0, { link = 0 }) },
      }))
    )
  end)

  local function blended(options, opacity)
    local palette = ase.palette { 0, 0x336699, 0xCC3300 }
    return load(
      1,
      1,
      { { palette, layer("a"), layer("top", options), cel(0, { "1" }), cel(1, { "2", opacity = opacity }) } }
    )
  end

  it("multiplies the opacities of layer and cel", function()
    assert.same({ "(595a73)" }, frames(blended({ opacity = 128 }, 128)))
    assert.same({ "." }, frames(load(1, 1, { { PALETTE, layer("a"), cel(0, { "1", opacity = 127 }) } })))
  end)

  it("blends, or names the layer that it cannot", function()
    for mode, rgb in pairs {
      [1] = "291400",
      [2] = "d68599",
      [4] = "333300",
      [5] = "cc6699",
      [10] = "993399",
      [16] = "ff9999",
      [17] = "003399",
    } do
      assert.same({ "(" .. rgb .. ")" }, frames(blended { mode = mode }))
    end
    refused("layer 'top' has a blend mode", blended { mode = 19 })
    local faded =
      { { PALETTE, layer("set", { kind = 1, opacity = 9 }), layer("a", { level = 1 }), cel(1, { "1" }) } }
    refused("layer 'set' is a group with its own opacity", load(1, 1, faded, {}, 3))
    assert.same({ "1" }, frames(load(1, 1, faded)))
  end)

  local function animation(options, extra)
    return load(2, 1, {
      {
        PALETTE,
        layer("a"),
        cel(0, { "10" }),
        ase.tags { { "all", 0, 2, 3, 0 }, { "end", 1, 2, 1, 4 } },
        ase.slice("feet", { { 0, 1, 2, 3, 4 }, { 2, -1, 0, 0, 0 } }),
        extra,
        duration = 30,
      },
      { cel(0, { "20" }) },
      { cel(0, { "30" }), duration = 500 },
    }, options)
  end

  it("gives tags, durations and pivots", function()
    local sprite = animation()
    assert.same({
      { name = "all", first = 0, last = 2, direction = "pingpong_reverse", repeats = 0 },
      { name = "end", first = 1, last = 2, direction = "reverse", repeats = 4 },
    }, sprite.tags)
    assert.same({ 30, 70, 500 }, sprite.durations)
    assert.same({ { x = -4, y = -6 }, { x = -4, y = -6 }, { x = 1, y = 0 } }, sprite.offsets)
    assert.same({ x = -3, y = -6 }, animation({ rect = "1,0,1,1" }).offsets[1])
  end)

  it("keeps one tag, counted from 0", function()
    local sprite = animation { tag = "end" }
    assert.same({ "2.", "3." }, frames(sprite))
    assert.same({ { name = "end", first = 0, last = 1, direction = "reverse", repeats = 4 } }, sprite.tags)
    assert.same({ { 70, 500 }, 1 }, { sprite.durations, sprite.offsets[2].x })
    assert.same({ "3." }, frames(animation { tag = "end", frames = 1 }))
    refused("choose from 'all', 'end'", animation { tag = "run" })
  end)

  it("asks which of several pivots is meant", function()
    local hand = ase.slice("hand", { { 1, 0, 0, 1, 1 } })
    refused("--slice 'feet'", animation({}, hand))
    assert.same(
      { { x = 0, y = 0 }, { x = -1, y = -1 }, { x = -1, y = -1 } },
      animation({ slice = "hand" }, hand).offsets
    )
    assert.is_nil(animation({ slice = "none" }, hand).offsets)
  end)
end)
