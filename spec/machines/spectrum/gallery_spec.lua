local canvas = require("spec.support.canvas")
local command = require("spec.support.command")
local emulator = require("spec.support.emulator")
local gallery = require("spec.support.gallery")
local phaseshift = require("phaseshift")
local program = require("spec.support.program")
local rows = require("spec.support.rows")
local shell = require("spec.support.shell")
local spectrum = require("spec.machines.spectrum.rig")

local GHOST = "examples/art/ghost.json"
local COLOURS = { [0] = 0x0000FF, 0xFFFFFF }

local function in_pillar(x)
  return x % 64 >= 32 and x % 64 < 48
end

local function dots(x, y)
  return y % 4 == 0 and x % 4 == y % 8 // 2 and 1 or 0
end

local function scenery(x, y)
  if not in_pillar(x) then
    return dots(x, y)
  end
  return (y % 4 == 3 or x % 8 == (y % 8 < 4 and 7 or 3)) and 0 or 1
end

local function view(background, more)
  local made = more or {}
  made.width, made.height, made.background = 256, 192, background
  function made.colour(rgb)
    return rgb == 0 and 0 or 1
  end
  made.finish = made.finish or function(pens)
    return pens:coloured(COLOURS)
  end
  return made
end

local function build(extension, options)
  options.target, options.source = "spectrum", options.source or GHOST
  return gallery.build(extension, options)
end

describe("the Spectrum's still gallery", function()
  it("shows the example art from a tape", function()
    local picture = build("tap", { source = "examples/art" }):check_still(view(dots))
    picture:save("build/spectrum.png", 2)
  end)

  it("shows the stack kind in a window from a snapshot", function()
    local window = { x = 24, y = 19, width = 200, height = 150 }
    build("sna", { draw = "stack", clip = window }):check_still(view(dots, { place = { window = window } }))
  end)

  it("loads art that reaches down into contended memory", function()
    local built = build("tap", { source = program.noise_file(21, 24, 24), frame = "24x24" })
    assert.is_true(built.symbols.gallery_start < 0x8000)
    built:check_still(view(dots))
  end)

  it("hides sprites --behind its pillars", function()
    local function finish(pens)
      return canvas.new(256, 192, function(x, y)
        return COLOURS[in_pillar(x) and scenery(x, y) or pens:get(x, y)]
      end)
    end
    build("sna", { behind = true }):check_still(view(scenery, { finish = finish }))
  end)

  it("is told from a picture with a sprite one pixel out", function()
    local built = build("sna", {})
    built.placements[1].x = built.placements[1].x + 1
    assert.error_matches(function()
      built:check_still(view(dots))
    end, "pixels differ")
  end)

  it("refuses art that does not fit", function()
    local output = shell.temp_dir() .. "/big.tap"
    local report, message = phaseshift.gallery {
      source = program.noise_file(30, 24, 24),
      frame = "24x24",
      target = "spectrum",
      output = output,
    }
    assert.is_nil(report)
    assert.matches("has room for", message)
    assert.is_false(shell.exists(output))
  end)

  it("names the package when the assembler is missing", function()
    local output = shell.temp_dir() .. "/gallery.tap"
    local status, _, errors = shell.run {
      "env",
      "PATH=" .. shell.temp_dir(),
      command.path,
      "gallery",
      GHOST,
      "--target=spectrum",
      "--output=" .. output,
    }
    assert.equal(1, status)
    assert.matches("install the package pasmo", errors)
  end)
end)

describe("the Spectrum's --play gallery", function()
  it("animates and follows the keys, leaving no trails", function()
    local built = build("tap", { source = program.noise_file(3, 16, 16), frame = "16x16", play = true })
    local seen = {}
    for _, stop in pairs(built:check_play(view(scenery))) do
      seen[stop.frame] = true
    end
    assert.same({ [0] = true, true, true }, seen)
  end)

  it("follows a joystick into each corner, and stops while some of the sprite shows", function()
    local moves = { { "left", 150 }, { "up", 120 }, { "right", 280 }, { "down", 220 } }
    local built = build("sna", { draw = "stack", play = true })
    local stops = built:check_play(view(scenery, { emulator = { keys = "joystick" } }), moves)
    assert.same({ -12, -12, 252, 188 }, { stops[2].x, stops[2].y, stops[4].x, stops[4].y })
  end)

  it("keeps a large sprite clear of the beam as it moves", function()
    local built = build("sna", { source = program.noise_file(1, 40, 40), play = true })
    local seen, at_top = view(scenery), { x = 108, y = 0, frame = 0, bank = built.placements[1].bank }
    -- Opposite keys have it redrawn in the same place.
    local run = built:run(seen, {
      { poke = built.symbols.gallery_y, bytes = "\0\0" },
      { hold = "left" },
      { hold = "right" },
      { wait = 5 },
      { picture = "held" },
    })
    assert(built:compare(seen, { at_top }, run.pictures.held))
  end)

  it("holds only the first sprite, whatever its name", function()
    local frames = ("1.\n"):rep(4)
    local folder =
      command.folder { ["gallery.rows"] = frames, ["huge.rows"] = (("1"):rep(255) .. ".\n"):rep(200) }
    local built = assert(phaseshift.gallery {
      target = "spectrum",
      source = folder,
      rules = { { match = "gallery.rows", frame = "2x2" } },
      play = true,
      output = folder .. "/play.tap",
    })
    assert.equal("play-first", built.diagnostics[1].code)
    assert.is_number(built.symbols.sprite_gallery_frames)
  end)

  it("carries an --attribute along, leaving no colour behind", function()
    local built = build("sna", { attribute = 0x56, play = true })
    local expected = built.expected
    function built.expected(self, seen, placements)
      local at = placements[1]
      function seen.finish(pens)
        return canvas.new(256, 192, function(x, y)
          local coloured = x // 8 >= at.x // 8 and x // 8 <= (at.x + 15) // 8
          coloured = coloured and y // 8 >= at.y // 8 and y // 8 <= (at.y + 15) // 8
          return (coloured and { [0] = 0xFF0000, 0xFFFF00 } or COLOURS)[pens:get(x, y)]
        end)
      end
      return expected(self, seen, placements)
    end
    built:check_play(view(scenery))
  end)
end)

describe("ps_flip", function()
  local art = rows.random { width = 16, height = 16 }

  -- Each step clears a screen, draws on it, and flips; it waits for the spec before and after the flip.
  local function pictures(model, screens)
    local lines = { " di\n ld sp,$9ff0\n call ps_init" }
    local script = {}
    local function pause(name)
      local number = #script // 4 + 1
      lines[#lines + 1] = (" ld a,%d\n ld ($9ff8),a\n%s: ld a,($9ff8)\n or a\n jr nz,%s"):format(
        number,
        name,
        name
      )
      local steps = {
        { await = 0x9FF8, value = number },
        { wait = 2 },
        { picture = name },
        { poke = 0x9FF8, bytes = "\0" },
      }
      table.move(steps, 1, 4, #script + 1, script)
    end
    for index, screen in ipairs(screens) do
      lines[#lines + 1] = ([[
        ld hl,%d
        call ps_set_screen
        ld hl,(ps_screen)
        ld d,h
        ld e,1
        ld bc,6144
        ld (hl),l
        ldir
        ld (hl),$4f
        ld bc,767
        ldir
        ld hl,%d
        ld de,60
        call ship_draw]]):format(screen, index * 21)
      pause("drawn" .. index)
      lines[#lines + 1] = " call ps_flip"
      pause("flipped" .. index)
    end
    local more = { origin = 0x8000, before = table.concat(lines, "\n") .. "\n halt" }
    local built = program.assemble(spectrum.plan({ draw = "stack" }, { { name = "ship", art = art } }, more))
    local file = shell.temp_dir() .. "/flip.tap"
    shell.write(file, require("phaseshift.resources").module("spectrum/containers").tap(built.bytes, 0x8000))
    return emulator.run({ machine = "spectrum", file = file, model = model, script = script }).pictures
  end

  local function assert_shows(picture, step)
    assert(
      canvas.compare(
        canvas.new(256, 192, COLOURS[0]):place(art, step * 21, 60, { palette = COLOURS }),
        picture
      )
    )
  end

  it("swaps the two screens of a 128K", function()
    local taken = pictures("128", { 0x4000, 0xC000, 0x4000 })
    for step = 2, 3 do
      assert_shows(taken["drawn" .. step], step - 1)
      assert_shows(taken["flipped" .. step], step)
    end
  end)

  it("copies a buffer on a 48K", function()
    local taken = pictures(nil, { 0x4000, 0xA800 })
    assert_shows(taken.drawn2, 1)
    assert_shows(taken.flipped2, 2)
  end)
end)
