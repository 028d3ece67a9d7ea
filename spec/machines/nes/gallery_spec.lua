local emulator = require("spec.support.emulator")
local gallery = require("spec.support.gallery")
local hardware = require("spec.tiles.hardware")
local shadow_table = require("spec.support.shadow_table")
local shell = require("spec.support.shell")

local PALETTE = emulator.palette("nes")
local NUMBERS =
  { [0x000000] = 0x0F, [0xFFFFFF] = 0x20, [0xFF0000] = 0x16, [0xFFFF00] = 0x28, [0x0000FF] = 0x12 }
local PAPER, INK = PALETTE[0x1C], PALETTE[0x0C]

---`dropped` is how many lines at the top a piece that starts above line 1 may cover.
local function view(dropped)
  return {
    width = 256,
    height = 240,
    place = { window = { x = 8, y = 1, width = 248, height = 239 } },
    background = function(x, y)
      return x >= 8 and x % 4 == 0 and x % 8 == y % 8 and INK or PAPER
    end,
    colour = function(rgb)
      return PALETTE[NUMBERS[rgb]]
    end,
    may_vanish = function(_, y)
      return y < dropped
    end,
  }
end

local function large_object()
  local noise = shadow_table.noise(48, 48, 3)
  local art = hardware.draw(48, 48, function(x, y)
    local pen = require("spec.support.rows").pen(noise, x, y)
    return pen and pen + (x // 8 + y // 8) % 3
  end)
  return hardware.save(shell.temp_dir() .. "/large.png", art, { 0, 0xFFFFFF, 0xFF0000, 0xFFFF00, 0x0000FF })
end

describe("the NES gallery", function()
  it("is a cartridge of 32K, with CHR RAM and no mapper", function()
    local bytes = shell.read(gallery.build("nes", { source = "examples/art", target = "nes" }).file)
    assert.equal("NES\26\2" .. ("\0"):rep(11), bytes:sub(1, 16))
    assert.equal(16 + 32768, #bytes)
  end)

  for _, source in ipairs { "examples/art", "examples/colour" } do
    it("shows " .. source, function()
      gallery.build("nes", { source = source, target = "nes" }):check_still(view(8))
    end)
  end

  it("shows 8x16 sprites", function()
    gallery
      .build("nes", { source = "examples/colour", target = "nes", sprite_size = "8x16" })
      :check_still(view(16))
  end)

  it("shows an object of 36 pieces and three palettes", function()
    local built = gallery.build("nes", { source = large_object(), target = "nes" })
    assert.same(
      { 36, 3 },
      { built.placements[1].bank.counts.sprites, built.placements[1].bank.counts.palettes }
    )
    built:check_still(view(8))
  end)

  it("moves an animation with the pad", function()
    gallery
      .build("nes", { source = "examples/colour/coin.gif", target = "nes", play = true })
      :check_play(view(0))
  end)

  it("moves that object over every edge", function()
    local built = gallery.build("nes", { source = large_object(), target = "nes", play = true })
    local stops =
      built:check_play(view(8), { { "left", 113 }, { "up", 125 }, { "right", 260 }, { "down", 231 } })
    assert.is_true(stops[1].x < 0 and stops[2].y < 0 and stops[3].x > 208 and stops[4].y > 192)
  end)

  it("would be caught if it took video RAM to start empty", function()
    local built = gallery.build("nes", { source = "examples/art", target = "nes" })
    shell.write(built.file, (shell.read(built.file):gsub("\x8E\x07\x20", "\xEA\xEA\xEA")))
    assert.error_matches(function()
      built:check_still(view(8))
    end, "pixels differ")
  end)

  it("would be caught if it sent no sprites", function()
    local built = gallery.build("nes", { source = "examples/art", target = "nes" })
    shell.write(built.file, (shell.read(built.file):gsub("\x8D\x14\x40", "\x8D\x14\x07")))
    assert.error_matches(function()
      built:check_still(view(8))
    end, "pixels differ")
  end)
end)
