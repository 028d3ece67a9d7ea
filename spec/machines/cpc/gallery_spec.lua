local canvas = require("spec.support.canvas")
local cpc = require("spec.machines.cpc.rig")
local emulator = require("spec.support.emulator")
local gallery = require("spec.support.gallery")
local phaseshift = require("phaseshift")
local program = require("spec.support.program")
local resources = require("phaseshift.resources")
local shell = require("spec.support.shell")

local GHOST, COIN = "examples/art/ghost.json", "examples/colour/coin.gif"
-- MAME shows lime as pastel green.
local LIME, PASTEL_GREEN = 21, 22
local BLACK, BLUE, WHITE = 0x000000, 0x000080, 0xFFFFFF

-- `scenery` has the `paper` and the `ink`, `posts` if there are any, and `behind` if they hide sprites.
local function view(mode, scenery)
  local screen = cpc.screen(mode)
  local function on_post(x)
    return scenery.posts and x // screen.unit % 16 == 6
  end
  local made = { width = screen.width, height = screen.height }
  function made.background(x, y)
    return (on_post(x) or x % 4 == 0 and y % 4 == 0) and (scenery.ink or BLACK) or scenery.paper or BLUE
  end
  made.finish = scenery.behind
    and function(picture)
      return canvas.new(screen.width, screen.height, function(x, y)
        return on_post(x) and made.background(x, y) or picture:get(x, y)
      end)
    end
  return made
end

local function build(extension, options)
  options.target, options.source = "cpc", options.source or GHOST
  return gallery.build(extension, options)
end

local function refusal(options)
  options.target, options.source = "cpc", options.source or GHOST
  options.output = shell.temp_dir() .. "/gallery.dsk"
  local report, message = phaseshift.gallery(options)
  assert.is_nil(report)
  assert.is_false(shell.exists(options.output))
  return message
end

describe("the CPC's still gallery", function()
  it("shows the example art from a disc", function()
    build("dsk", { source = "examples/art" }):check_still(view("1", {}))
  end)

  it("shows the colour art from a snapshot", function()
    build("sna", { source = "examples/colour" }):check_still(view("1", {})):save("build/cpc.png", 2)
  end)

  it("shows mode 2", function()
    build("sna", { mode = "2", draw = "compact" }):check_still(view("2", { paper = BLACK, ink = WHITE }))
  end)

  it("fills the overscan screen, with compiled sprites from a file of several extents", function()
    local built = build("dsk", { source = "examples/colour", mode = "overscan1", draw = "align4" })
    assert.is_true(built.symbols.gallery_run > 0x4200)
    built:check_still(view("overscan1", {}))
  end)

  it("hides sprites --behind its posts", function()
    local built = build("sna", { source = "examples/colour", mode = "0", behind = true })
    built:check_still(view("0", { posts = true, behind = true }))
  end)

  it("shows tiles on their characters", function()
    local file = program.sheet({ cpc.noise("2", 8, 8, "solid") }).file
    build("sna", { source = file, draw = "tile" }):check_still(view("1", { paper = BLACK, ink = WHITE }))
  end)

  it("is on a disc that cpmtools can read", function()
    local large = { source = "examples/colour", draw = "align4" }
    local built, folder = build("dsk", large), shell.temp_dir()
    shell.check { "cpmcp", "-f", "cpcdata", "-T", "dsk", built.file, "0:GALLERY.BIN", folder .. "/file" }
    local file = shell.read(folder .. "/file")
    local address, size = ("<I2xI2"):unpack(file, 22)
    local snapshot = shell.read(build("sna", large).file)
    assert.is_true(size > 16384)
    assert.equal(snapshot:sub(257 + address, 256 + address + size), file:sub(129, 128 + size))
  end)

  it("is told from a picture with a sprite one pixel out", function()
    local built = build("sna", {})
    built.placements[1].x = built.placements[1].x + 1
    assert.error_matches(function()
      built:check_still(view("1", {}))
    end, "pixels differ")
  end)

  it("refuses what does not fit, and a tile to play with", function()
    assert.matches("has room for", refusal { source = program.noise_file(32, 24, 24), frame = "24x24" })
    assert.matches("no memory", refusal { mode = "overscan0", behind = true })
    assert.matches(
      "--play",
      refusal { source = program.noise_file(1, 8, 8), draw = "tile", play = true },
      1,
      true
    )
  end)
end)

describe("the CPC's playable gallery", function()
  it("follows the joystick over the gap and off the overscan screen", function()
    local built = build("dsk", { source = COIN, mode = "overscan0", play = true })
    local moves = { { "up", 7 }, { "left", 110 }, { "down", 150 }, { "right", 9 } }
    local stops = built:check_play(view("overscan0", { posts = true }), moves)
    assert.is_true(stops[1].y < 128 and stops[1].y + 12 > 128)
    assert.is_true(stops[3].x < 0 and stops[3].y > 256)
  end)

  it("stays ahead of the beam at the top of the screen", function()
    local built = build("sna", { mode = "overscan0", play = true })
    local stops = built:check_play(view("overscan0", { posts = true }), { { "up", 100 }, { "up", 40 } })
    assert.is_true(stops[2].y < 0)
  end)

  it("does not redraw a large sprite that stands still", function()
    local built = build("sna", { source = program.noise_file(1, 64, 64), play = true })
    local seen, script = view("1", { posts = true }), {}
    for frame = 1, 4 do
      script[2 * frame - 1], script[2 * frame] = { wait = 1 }, { picture = "frame" .. frame }
    end
    for _, picture in pairs(built:run(seen, { { wait = 5 }, table.unpack(script) }).pictures) do
      assert(built:compare(seen, built.placements, picture))
    end
  end)

  it("follows the cursor keys", function()
    local seen = view("1", { posts = true })
    seen.emulator = { keys = "cursor" }
    build("sna", { play = true, draw = "fast" }):check_play(seen)
  end)
end)

describe("a CPC program", function()
  local function run(options, sprites, body, script)
    local before = "di\nld sp,$100\ncall ps_init\ncall ps_set_mode\n" .. body .. "\nstay: jr stay\n"
    local built = program.assemble(cpc.plan(options, sprites, { before = before }))
    local file = shell.temp_dir() .. "/program.sna"
    shell.write(file, resources.module("cpc/containers").sna(built.bytes, built.origin))
    return emulator.run { machine = "cpc", mode = options.mode, file = file, script = script }
  end

  it("shows the 27 colours, on every pen of a masked sprite", function()
    for _, first in ipairs { 0, 11 } do
      local art, colours, palette = cpc.noise("0", 30, 9), {}, {}
      for pen = 0, 15 do
        colours[pen + 1] = cpc.colour(first + pen)
        palette[pen] = cpc.colour(first + pen == LIME and PASTEL_GREEN or first + pen)
      end
      local sprite = assert(phaseshift.sprite(art, { colours = colours }))
      local body = "ld hl,ship_palette\ncall ps_set_palette\nld hl,33\nld de,5\ncall ship_draw"
      local expected = canvas.new(160, 200, function()
        return palette[0]
      end)
      expected:place(art, 33, 5, { palette = palette })
      assert(
        canvas.compare(expected, run({ mode = "0" }, { { name = "ship", sprite = sprite } }, body).picture)
      )
    end
  end)

  for _, mode in ipairs { "1", "overscan1" } do
    it(("shows a second screen of mode %s only after ps_flip"):format(mode), function()
      local screen, art = cpc.screen(mode), cpc.noise(mode, 16, 16)
      local body = ([[
        ld hl,ship_palette
        call ps_set_palette
        ld hl,%d
        call ps_set_screen
        ld hl,21
        ld de,110
        call ship_draw
fire:   call ps_joystick
        and 48
        jr z,fire
        call ps_flip]]):format(screen.address - 0x4000)
      local script =
        { { wait = 5 }, { picture = "before" }, { hold = "fire" }, { wait = 5 }, { picture = "after" } }
      local pictures = run({ mode = mode }, { { name = "ship", art = art } }, body, script).pictures
      local expected = canvas.new(screen.width, screen.height, function()
        return BLACK
      end)
      assert(canvas.compare(expected, pictures.before))
      expected:place(art, 21, 110, { palette = table.move(cpc.colours, 1, 4, 0, {}) })
      assert(canvas.compare(expected, pictures.after))
    end)
  end
end)
