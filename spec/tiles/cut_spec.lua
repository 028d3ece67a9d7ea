local hardware = require("spec.tiles.hardware")
local rows = require("spec.support.rows")

local draw = hardware.draw

local function bank_of(...)
  return assert(hardware.bank(...))
end

local function check_decoding(bank, art)
  for view = 0, bank.phases_x * bank.phases_y - 1 do
    local pens = bank.cut:unpack(view)
    local width, height = pens:size()
    local shift_x, shift_y =
      view % bank.phases_x * 8 // bank.phases_x, view // bank.phases_x * 8 // bank.phases_y
    assert(width >= #art[1] + shift_x and height >= #art + shift_y)
    for y = 0, height - 1 do
      for x = 0, width - 1 do
        local drawn, pen = rows.pen(art, x - shift_x, y - shift_y), pens:pen(0, x, y)
        if (drawn and hardware.colours[drawn + 1]) ~= (pen and bank.job.shared.palette[pen + 1].rgb) then
          error(("view %d, pixel (%d,%d) of\n%s"):format(view, x, y, table.concat(art, "\n")))
        end
      end
    end
  end
end

---A few blobs and specks, so that pieces leave the grid.
local function blobs(random, width, height, pen_at)
  local shapes = {}
  for index = 1, 1 + random(4) do
    shapes[index] = { x = random(width), y = random(height), radius = random(12) }
  end
  return draw(width, height, function(x, y)
    for _, shape in ipairs(shapes) do
      if (x - shape.x) ^ 2 + (y - shape.y) ^ 2 <= shape.radius ^ 2 and random(8) > 0 then
        return pen_at(x, y)
      end
    end
  end)
end

local function solid(width, height, left, top, pen)
  return draw(left + width + 3, top + height + 3, function(x, y)
    return x >= left and x < left + width and y >= top and y < top + height and (pen or 1) or nil
  end)
end

describe("cutting", function()
  local random = rows.generator(7)
  local function any(count)
    return function()
      return random(count)
    end
  end
  local function by_cell(x, y)
    return (x // 8 + y // 16) % 4 * 3 + random(3)
  end
  local function by_row(_, y)
    return y % 15
  end
  for _, case in ipairs {
    { "one_palette", any(15) },
    { "one_palette", any(15), { sprite_size = "8x16" } },
    { "small_palettes", by_cell },
    { "small_palettes", by_cell, { sprite_size = "8x16", tile_base = 250 } },
    { "layers", any(4) },
    { "hires", any(5) },
    { "multicolour", any(6) },
    { "map", any(15), { phases = 4 } },
    { "map", any(15), { phases = 8, phases_y = 1 } },
    { "map_palettes", by_cell },
    { "map_palettes", any(3), { phases = 2 } },
    { "map_rows", by_row, { phases = 2 } },
  } do
    it("decodes back to the art on " .. case[1], function()
      for _ = 1, 25 do
        local art = blobs(random, 1 + random(44), 1 + random(44), case[2])
        local bank = bank_of(art, case[1], case[3])
        check_decoding(bank, art)
        if bank.counts.sprites then
          local on_grid = bank_of(art, case[1], { on_grid = true, sprite_size = (case[3] or {}).sprite_size })
          check_decoding(on_grid, art)
          assert.is_true(bank.counts.sprites <= on_grid.counts.sprites)
        end
      end
    end)
  end

  it("leaves the grid where that saves sprites", function()
    local art = solid(16, 16, 3, 5)
    assert.equal(9, bank_of(art, "one_palette", { on_grid = true }).counts.sprites)
    assert.same(
      { tile_base = 0, tiles = 1, sprites = 4, sprite_limit = 255, on_line = 2, line_limit = 255 },
      bank_of(art, "one_palette").counts
    )
    assert.equal(9, bank_of(solid(72, 8, 5, 1), "one_palette").counts.sprites)
    local slope = draw(40, 32, function(x, y)
      return (x - y // 8 * 7 - 1) // 8 == 0 and 1 or nil
    end)
    assert.equal(4, bank_of(slope, "one_palette").counts.sprites)
  end)

  it("gives each layer its own place", function()
    local art = draw(32, 32, function(x, y)
      return x >= 10 and x < 20 and y >= 10 and y < 20 and 2 or (x + y > 0 and 1 or nil)
    end)
    assert.equal(8, bank_of(art, "layers", { on_grid = true }).counts.sprites)
    assert.equal(5, bank_of(art, "layers").counts.sprites)
  end)

  it("shares the commonest colours among multicolour sprites", function()
    local art = draw(24, 21, function(x, y)
      return y < 2 and 7 + y or y == 2 and 1 + x // 12 or nil
    end)
    local bank = bank_of(art, "multicolour")
    assert.same(
      { { x = 0, y = 0, tile = 0, attribute = 2 }, { x = 24, y = 0, tile = 0, attribute = 3 } },
      bank.cut:pieces(0)
    )
    assert.equal("\8\9", bank.extras[1]:bytes())
    assert.equal("\x55\x55\x55\xFF\xFF\xFF\xAA\xAA\xAA" .. ("\0"):rep(55), bank:bytes())
  end)

  it("drops empty pieces, and stores flipped ones once", function()
    local art = draw(24, 16, function(x, y)
      x, y = math.min(x, 23 - x), math.min(y, 15 - y)
      return x < 8 and (x == 1 and y == 0 and 2 or 1) or nil
    end)
    assert.equal(
      "\4" .. "\0\0\0\0" .. "\0\16\0\x20" .. "\8\0\0\x40" .. "\8\16\0\x60",
      bank_of(art, "small_palettes").tables
    )
    assert.equal(4, bank_of(art, "one_palette").counts.tiles)
    assert.equal("\1\0\0\0\1\x80" .. "\2\0\0\0\2\x80", bank_of(art, "map").tables)
  end)

  it("writes each encoding as the hardware reads it", function()
    local art = { "12.....3", "3......." }
    local function rest(count)
      return ("\0"):rep(count)
    end
    assert.equal("\x81\x41\0\0\x80\x80" .. rest(26), bank_of(art, "one_palette"):bytes())
    assert.equal("\x81\x80" .. rest(6) .. "\x41\x80" .. rest(6), bank_of(art, "small_palettes"):bytes())
    local corners = draw(16, 16, function(x, y)
      return (x == 0 and y == 0 or x == 1 and y == 8 or x == 10 and y == 0) and 1 or nil
    end)
    assert.equal(
      "\x80" .. rest(7) .. "\x40" .. rest(7) .. "\x20" .. rest(15),
      bank_of(corners, "layers"):bytes()
    )
    local two = bank_of({ "11112222", "0......." }, "map_rows")
    assert.same({ "\x0F\x80" .. rest(6), "\x32\x10" .. rest(6) }, { two:bytes(), two.colour_data })
  end)

  it("widens offsets that pass a byte", function()
    local art = draw(300, 1, function(x)
      return x == 299 and 1 or nil
    end)
    assert.equal("\1\0\0\x28\1\0\0", bank_of(art, "one_palette").tables)
  end)

  it("packs into as few palettes as the art was painted with", function()
    for _ = 1, 40 do
      local painted = {}
      for palette = 0, 3 do
        painted[palette] = { random(9), random(9), random(9) }
      end
      local cells = {}
      for cell = 0, 23 do
        local palette = painted[random(4)]
        cells[cell] = { palette[1 + random(3)], palette[1 + random(3)] }
      end
      local art = draw(192, 2, function(x, y)
        return cells[x // 8][y + 1]
      end)
      check_decoding(bank_of(art, "small_palettes"), art)
    end
  end)

  it("puts the backdrop first in a tilemap's first palette", function()
    local art = draw(16, 4, function(x, y)
      return x < 8 and y + 1 or y == 0 and 9 or nil
    end)
    for y = 5, 8 do
      art[y] = art[1]:sub(1, 8) .. ("."):rep(8)
    end
    local bank = bank_of(art, "map_palettes")
    check_decoding(bank, art)
    assert.equal("\1\1\2\0", bank.tables)
  end)
end)

describe("a limit", function()
  local function refusal(...)
    local bank, _, faults = hardware.bank(...)
    assert.is_nil(bank)
    return ("%s: %s"):format(faults[1].code, faults[1].message), faults[1]
  end
  local noise = rows.random { width = 32, height = 16, pens = 3 }

  it("on tiles is told with the numbers and the place", function()
    assert.equal(
      "too-many-tiles: frame 0, pixel (16,8): the tiles run out here: the sprite needs 8 tiles from number 250, "
        .. "but custom has 256 in all",
      (refusal(noise, "one_palette", { tile_base = 250 }))
    )
    assert.equal(248, bank_of(noise, "one_palette", { tile_base = 248 }).counts.tile_base)
  end)

  it("on sprites", function()
    assert.equal(
      "too-many-sprites: frame 0, pixel (24,8): the hardware sprites run out here: the frame needs 8, but custom has 7",
      (refusal(noise, hardware.with("one_palette", { sprites = 7 })))
    )
  end)

  it("on a scan line, unless flicker is accepted", function()
    local narrow = hardware.with("one_palette", { per_line = 3 })
    assert.matches(
      "crowded%-line: .* crosses 4 hardware sprites, but custom has 3 to a line",
      (refusal(noise, narrow))
    )
    assert.equal(4, bank_of(noise, narrow, { flicker = true }).counts.on_line)
  end)

  it("on the colours of a piece", function()
    assert.equal(
      "tile-colours: frame 0, pixel (8,0): the 8x8 piece here has 4 colours, but custom has 3 to a piece",
      (refusal({ "1.......1234" }, "small_palettes"))
    )
  end)

  it("on the colours of a row names the phase", function()
    local art = { "1111111122222222" }
    assert.equal(2, bank_of(art, "map_rows").counts.tiles)
    local text, fault = refusal({ "11111112" }, "map_rows", { phases = 2 })
    assert.matches("row%-colours: frame 0, pixel %(7,0%): this row of a tile has 3 colours", text)
    assert.same({ "this is in the phase that is shifted by (4,0)" }, fault.notes)
  end)

  it("on palettes", function()
    local art = draw(40, 3, function(x, y)
      return x // 8 * 3 + y
    end)
    assert.equal(
      "too-many-palettes: frame 0, pixel (32,0): with the piece here, the art needs 5 palettes, but custom has 4",
      (refusal(art, "small_palettes"))
    )
  end)

  it("on options is a fault of usage", function()
    for message, case in pairs {
      ["a multiple of 2 from 0 to 254"] = { "one_palette", { sprite_size = "8x16", tile_base = 3 } },
      ["must be 8x8 or 8x16"] = { "one_palette", { sprite_size = "16x16" } },
      ["from 1 to 255"] = { "map_rows", { tile_base = 0 } },
      ["a power of two"] = { "map", { phases_y = 3 } },
      ["multiples of 8"] = { "sms", { mode = "tiles", draw = "table", clip = "0,4,64,64" } },
      ["not valid"] = { hardware.with("map", { bits = 9 }) },
    } do
      local text, fault = refusal(noise, case[1], case[2])
      assert.matches(message, text)
      assert.is_true(fault.usage)
    end
  end)
end)
