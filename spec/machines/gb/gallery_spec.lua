local canvas = require("spec.support.canvas")
local gallery = require("spec.support.gallery")
local hardware = require("spec.tiles.hardware")
local phaseshift = require("phaseshift")
local rows = require("spec.support.rows")
local shell = require("spec.support.shell")
local video = require("spec.machines.gb.video")

local SCENERY = { gb = { 0xAAAAAA, 0x555555 }, gbc = { 0x6394D6, 0x4263B5 } }

local function view_of(target, mode, step)
  local function scenery(x, y)
    return SCENERY[target][x % 8 + y % 8 == 0 and 2 or 1]
  end
  local background = mode == "tiles" and 0xFFFFFF or scenery
  return { width = 160, height = 144, background = background, place = { step = step, step_y = step } }
end

local function saved(target, name, art)
  return hardware.save(shell.temp_dir() .. "/" .. name .. ".png", art, video.COLOURS[target])
end

---Of 36 different pieces, which take turns among the palettes.
local function large(target)
  local noise = rows.random { width = 48, height = 48, pens = 3, seed = 5 }
  return saved(
    target,
    "large",
    hardware.draw(48, 48, function(x, y)
      local pen = rows.pen(noise, x, y)
      return pen and pen + (x // 8 + y // 8) % 2 * (target == "gb" and 1 or 3)
    end)
  )
end

local function walker(target)
  return saved(target, "walker", rows.random { width = 32, height = 13, pens = 3, seed = 2 })
end

local function sum(bytes, first, last)
  local total = 0
  for index = first, last do
    total = total + bytes:byte(index + 1)
  end
  return total
end

for _, target in ipairs { "gb", "gbc" } do
  for _, mode in ipairs { "sprites", "tiles" } do
    describe(("the %s gallery of %s"):format(target, mode), function()
      local phases = mode == "tiles" and 4 or nil
      local function build(options)
        options.target, options.mode = target, mode
        return gallery.build(target, options)
      end

      it("shows a 48x48 object of 36 pieces whole, and over each corner", function()
        local built = build { source = large(target) }
        assert.equal(36, built.placements[1].bank.measure.most_pieces)
        assert.is_true(#built.placements >= 5 and built.placements[1].x >= 0 and built.placements[1].y >= 0)
        built:check_still(view_of(target, mode))
      end)

      it("shows frames and phases over every edge", function()
        local built = build { source = walker(target), frame = "16x13", phases = phases }
        assert.is_true(#built.placements >= 12)
        built:check_still(view_of(target, mode))
      end)

      it("plays, off the edge and back", function()
        local built = build { source = walker(target), frame = "16x13", phases = phases, play = true }
        local moves =
          { { "right", 13 }, { "down", 11 }, { "left", 91 }, { "up", 81 }, { "left", 30 }, { "right", 20 } }
        local stops = built:check_play(view_of(target, mode, phases and 2), moves)
        assert.is_true(stops[4].x < 0 and stops[4].y < 0)
        assert.equal(-16, stops[5].x)
      end)
    end)
  end
end

describe("a Game Boy gallery", function()
  local options = { source = "examples/art/ghost.json", target = "gbc", sprite_size = "8x16" }

  it("has the signature that makebin writes, and both checksums", function()
    local file = gallery.build("gbc", options).file
    local rom = shell.read(file)
    shell.check('echo :00000001FF | makebin -Z >"$FILE.made"', { env = { FILE = file } })
    assert.equal(shell.read(file .. ".made"):sub(0x105, 0x134), rom:sub(0x105, 0x134))
    assert.same({ 32768, 0xC0 }, { #rom, rom:byte(0x144) })
    assert.equal(0, (sum(rom, 0x134, 0x14D) + 25) % 256)
    assert.equal((sum(rom, 0, 0x14D) + sum(rom, 0x150, 0x7FFF)) % 65536, (">I2"):unpack(rom, 0x14F))
  end)

  it("is the same from RGBDS, and rgbfix finds nothing to mend", function()
    if not shell.on_path("rgbasm") then
      return pending("RGBDS is not on PATH")
    end
    for _, mode in ipairs { "sprites", "tiles" } do
      local given = { source = "examples/colour", target = "gbc", mode = mode, play = true, logical = true }
      local rom = shell.read(gallery.build("gbc", given).file)
      given.assembler = "rgbds"
      local file = gallery.build("gbc", given).file
      shell.check { "rgbfix", "-v", file }
      assert.is_true(rom == shell.read(file))
    end
  end)

  it("shows tall sprites", function()
    local given = { source = walker("gb"), frame = "16x13", target = "gb", sprite_size = "8x16" }
    gallery.build("gb", given):check_still(view_of("gb"))
  end)

  it("would be caught if it wrote to video RAM without waiting", function()
    local built = gallery.build("gb", { source = large("gb"), target = "gb", mode = "tiles", play = true })
    local rom, waits = shell.read(built.file):gsub("\xF0\x41\xE6\x02\x20\xFA", "\xAF\0\0\0\0\0")
    assert.is_true(waits > 0)
    shell.write(built.file, rom)
    local view = view_of("gb", "tiles", 8)
    local picture = built:run(view, { { wait = 5 }, { picture = "still" } }).picture
    assert.is_nil(canvas.compare(built:expected(view, built.placements), picture))
  end)

  it("is refused if it passes 32K", function()
    local file = saved(
      "gb",
      "many",
      hardware.draw(1024, 144, function(x, y)
        return x % 8 == y % 8 and 3 or nil
      end)
    )
    local given = { source = file, target = "gb", mode = "tiles", phases = 4, output = file .. ".gb" }
    assert.matches("gallery%-size", select(2, phaseshift.gallery(given)))
  end)
end)
