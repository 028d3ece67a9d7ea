local canvas = require("spec.support.canvas")
local command = require("spec.support.command")
local gallery = require("spec.support.gallery")
local rig = require("spec.machines.bbc.rig")
local rows = require("spec.support.rows")
local shell = require("spec.support.shell")

local BLACK, RED, BLUE, WHITE = 0x000000, 0xFF0000, 0x0000FF, 0xFFFFFF
local SIDEWAYS = { model = "sideways" }
local GHOST = "examples/art/ghost.json"

local function view_of(mode, ink, emulator)
  return {
    width = rig.modes[mode].width,
    height = 256,
    emulator = emulator,
    background = function(x, y)
      return (y % 8 == 0 and x % 4 == 0 or y % 8 == 4 and x % 8 == 0) and ink or BLACK
    end,
  }
end

local function build(options)
  options.target = "bbc"
  return gallery.build("ssd", options)
end

-- A file of 16x16 frames of noise, one above another.
local function sheet(frames)
  local art = rows.random { width = 16, height = 16 * frames }
  return command.folder { ["noise.rows"] = table.concat(art, "\n") } .. "/noise.rows"
end

describe("the BBC's gallery", function()
  for _, mode in ipairs { "4", "0" } do
    it("shows one-bit art in MODE " .. mode, function()
      local source = mode == "4" and "examples/art" or GHOST
      build({ source = source, mode = mode }):check_still(view_of(mode, WHITE))
    end)
  end

  for _, mode in ipairs { "1", "5" } do
    it("shows four colours in MODE " .. mode, function()
      build({ source = "examples/colour", mode = mode }):check_still(view_of(mode, RED))
    end)
  end

  it("shows all eight colours in MODE 2", function()
    local art = canvas.new(16, 16, function(x, y)
      return rig.colours[(x + y // 3) % 8 + 1]
    end)
    local source = art:save(shell.temp_dir() .. "/stripes.png")
    build({ source = source, transparent = "none", mode = "2" }):check_still(view_of("2", BLUE))
  end)

  it("keeps to a window, behind its posts", function()
    local view, clip = view_of("4", WHITE), { x = 32, y = 21, width = 208, height = 150 }
    view.place = { window = clip, step = 2 }
    function view.finish(picture)
      return canvas.new(320, 256, function(x, y)
        return x % 64 // 8 == 1 and WHITE or picture:get(x, y)
      end)
    end
    build({ source = GHOST, behind = true, clip = clip, phases = 4 }):check_still(view)
  end)

  it("moves an animated sprite with Z, X, : and /, and leaves no trail", function()
    local stops = build({ source = sheet(3), frame = "16x16", play = true }):check_play(view_of("4", WHITE))
    local seen = {}
    for _, stop in pairs(stops) do
      seen[stop.frame] = true
    end
    assert.is_truthy(next(seen, (next(seen))))
  end)

  it("moves a pixel a frame with the cursor keys, as far as half over the edges", function()
    local play = build { source = "examples/colour/ship.png", mode = "2", play = true }
    local moves = { { "right", 20 }, { "left", 110 }, { "up", 135 }, { "down", 12 } }
    local stops = play:check_play(view_of("2", RED, { keys = "cursor" }), moves)
    assert.near(20, stops[1].x - stops[0].x, 1)
    assert.same({ -8, -8 }, { stops[3].x, stops[3].y })
  end)

  it("shows the whole sprite in every frame while it moves along the top", function()
    local play = build { source = "examples/colour/ship.png", mode = "2", play = true }
    local view = view_of("2", RED)
    local script = { { hold = "up" }, { wait = 116 }, { release = "up" }, { hold = "right" }, { wait = 3 } }
    for shot = 1, 3 do
      table.insert(script, { wait = 1 })
      table.insert(script, { picture = "shot" .. shot })
      table.insert(script, { peek = play.symbols.gallery_x, size = 4, as = "place" .. shot })
    end
    local run = play:run(view, script)
    for shot = 1, 3 do
      -- The sprite is moved once the beam has passed it, so the picture is a step behind.
      local x, y = ("<i2i2"):unpack(run.memory["place" .. shot])
      local expected =
        play:expected(view, { { bank = play.placements[1].bank, frame = 0, x = x - 1, y = y } })
      assert(canvas.compare(expected, run.pictures["shot" .. shot]))
    end
  end)

  describe("with more sprites than main memory holds", function()
    it("runs on into sideways RAM", function()
      build({ source = sheet(38), frame = "16x16" }):check_still(view_of("4", WHITE, SIDEWAYS))
    end)

    it("holds a compiled frame that is larger than either kind of RAM", function()
      local fast = build { source = sheet(1), draw = "fast", play = true }
      assert.is_true(fast.symbols.gallery_top - fast.symbols.gallery_start > 0x4A00)
      fast:check_play(view_of("4", WHITE, SIDEWAYS))
    end)

    it("spends no room on the sprites that --play does not show", function()
      local play = build {
        source = { sheet(1), command.folder { ["rest.rows"] = shell.read(sheet(60)) } },
        frame = "16x16",
        play = true,
      }
      assert.is_true(play.symbols.gallery_top < 0x8000)
    end)

    it("goes back to the MOS on a machine that has none", function()
      local large = build { source = sheet(12), frame = "16x16", mode = "0" }
      assert.error_matches(function()
        large:check_still(view_of("0", WHITE))
      end, "returned to the MOS")
    end)

    for _, frames in ipairs { 43, 90 } do
      it(("refuses %d frames, with both sizes"):format(frames), function()
        local output = shell.temp_dir() .. "/large.ssd"
        local status, _, errors =
          command.run { "gallery", sheet(frames), "--frame", "16x16", "-t", "bbc", "-o", output }
        assert.equal(1, status)
        assert.matches("needs [%d,]+ bytes, but bbc mode 4 has room for 35,328 bytes", errors)
        assert.is_false(shell.exists(output))
      end)
    end
  end)

  it("writes a catalogue as DFS keeps it, of files that load clear of its workspace", function()
    local disc = shell.read(build({ source = sheet(38), frame = "16x16" }).file)
    local entries, options, sectors = ("BBB"):unpack(disc, 0x106)
    assert.same({ 3 * 8, 2, #disc }, { entries, options >> 4, ((options & 3) << 8 | sectors) * 256 })
    local free = #disc
    for entry = 8, entries, 8 do
      local load, _, size, high, sector = ("<I2I2I2BB"):unpack(disc, 0x101 + entry)
      local start = ((high & 3) << 8 | sector) * 256
      assert.is_true(start >= 0x200 and start + size <= free, "files are listed from the last to the first")
      assert.is_true(load >= 0x1900 and load + size <= 0x8000 and high & 0xFC == 0xCC)
      free = start
    end
  end)
end)
