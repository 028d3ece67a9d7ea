local emulator = require("spec.support.emulator")
local gallery = require("spec.support.gallery")
local hardware = require("spec.tiles.hardware")
local phaseshift = require("phaseshift")
local shadow_table = require("spec.support.shadow_table")
local shell = require("spec.support.shell")

local PALETTE = emulator.palette("c64")
local NUMBERS = { [0x000000] = 0, [0xFFFFFF] = 1, [0xFF0000] = 2, [0xFFFF00] = 7 }
local PAPER, INK = PALETTE[14], PALETTE[6]

---The border has the scenery's ink, and covers all but `window`.
local function view(mode, window)
  window = window or { x = 0, y = 0, width = 320, height = 200 }
  return {
    width = 320,
    height = 200,
    pixel_width = mode == "multicolour" and 2 or 1,
    place = { window = window },
    background = function(x, y)
      local border = x < window.x
        or x >= window.x + window.width
        or y < window.y
        or y >= window.y + window.height
      return (border or x % 4 == 0 and x % 8 == y % 8) and INK or PAPER
    end,
    colour = function(rgb)
      return PALETTE[NUMBERS[rgb]]
    end,
  }
end

local function saved(width, height, pens)
  local art = shadow_table.noise(width, height, pens)
  return hardware.save(shell.temp_dir() .. "/art.png", art, { 0, 0xFFFFFF, 0xFF0000 })
end

local function build(source, options)
  options = options or {}
  options.source, options.target = source, "c64"
  return gallery.build("prg", options)
end

describe("the C64 gallery", function()
  it("starts with a line of BASIC", function()
    assert.equal("\1\8\11\8\10\0\1582061\0\0\0", shell.read(build("examples/art").file):sub(1, 14))
  end)

  for source, mode in pairs { ["examples/art"] = "hires", ["examples/colour"] = "multicolour" } do
    it(("shows every frame of %s in %s, steadily"):format(source, mode), function()
      local built, seen = build(source, { mode = mode }), view(mode)
      assert.is_true(#built.placements > 8)
      local script = {}
      for frame = 1, 3 do
        script[2 * frame - 1], script[2 * frame] = { wait = 1 }, { picture = tostring(frame) }
      end
      for _, picture in pairs(built:run(seen, script).pictures) do
        assert(built:compare(seen, built.placements, picture))
      end
    end)
  end

  it("shows three layers under the wide borders, from any block", function()
    -- MAME takes 8 columns from each side, where the VIC-II takes 7 and 9.
    local window = { x = 8, y = 4, width = 304, height = 192 }
    build("examples/colour", { clip = "7,4,304,192", tile_base = 60 }):check_still(view("hires", window))
  end)

  it("shows an object of 48x48 pixels", function()
    build(saved(48, 48, 1), { tile_base = 0 }):check_still(view("hires"))
  end)

  it("moves an animation with the joystick", function()
    build("examples/colour/coin.gif", { play = true }):check_play(view("hires"))
  end)

  it("moves 48x48 pixels of multicolour over every edge", function()
    local built = build(saved(24, 48, 3), { mode = "multicolour", play = true })
    local stops = built:check_play(
      view("multicolour"),
      { { "left", 143 }, { "up", 90 }, { "right", 300 }, { "down", 185 } }
    )
    assert.is_true(stops[1].x < 0 and stops[2].y < 0 and stops[3].x > 272 and stops[4].y > 152)
  end)

  it("refuses an object that needs more than eight sprites", function()
    local output = shell.temp_dir() .. "/large.prg"
    local _, message = phaseshift.gallery { source = saved(48, 48, 2), target = "c64", output = output }
    assert.matches("needs 12, but c64 mode hires has 8", message)
  end)

  it("would be caught if it lost the ninth bit", function()
    local built = build("examples/art")
    shell.write(built.file, (shell.read(built.file):gsub("\x8D\x10\xD0", "\xAD\x10\xD0")))
    assert.error_matches(function()
      built:check_still(view("hires"))
    end, "pixels differ")
  end)
end)
