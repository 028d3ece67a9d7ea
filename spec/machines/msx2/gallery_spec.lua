local gallery = require("spec.support.gallery")
local shell = require("spec.support.shell")

local SCENERY = { [0] = 0x24496D, [15] = 0x496D92 }

local function build(options)
  options.target = "msx2"
  return gallery.build("rom", options)
end

local function scenery_pen(x, y)
  return (x // 8 + y // 8) % 2 * 15
end

-- The scenery takes the art's own colour for pen 15, where it has one.
local function view_of(built, backend, place)
  local last = built.placements[1].bank.job.shared.palette[16].drawn
  local function background(x, y)
    return scenery_pen(x, y) == 15 and last or SCENERY[scenery_pen(x, y)]
  end
  return {
    width = 256,
    height = 212,
    background = background,
    place = place,
    emulator = { backend = backend },
  }
end

describe("an MSX2 gallery", function()
  for _, folder in ipairs { "art", "colour", "colour16" } do
    it(("shows examples/%s with no options"):format(folder), function()
      local built = build { source = "examples/" .. folder }
      built:check_still(view_of(built, "mame"))
      if folder == "colour16" then
        built:check_still(view_of(built, "openmsx"))
      end
    end)
  end

  for _, backend in ipairs { "mame", "openmsx" } do
    it("moves a sprite over the window's edges without trails in " .. backend, function()
      local built = build { source = "examples/colour16/slime.gif", play = true, clip = "100,90,40,36" }
      local view = view_of(built, backend, { window = { x = 100, y = 90, width = 40, height = 36 } })
      built:check_play(view, { { "right", 19 }, { "down", 17 }, { "left", 41 }, { "up", 35 } })
    end)
  end

  for _, case in ipairs { { "stamp", "openmsx" }, { "xor", "mame" }, { "or", "mame" } } do
    it(("blends with %s in %s"):format(case[1], case[2]), function()
      local options = { source = "examples/art/ghost.json", blend = case[1] }
      options.palette = "#000000,#ffffff," .. ("#ff0000,"):rep(13) .. "#0000ff"
      local built = build(options)
      local view = view_of(built, case[2], { blend = case[1], unit = 2 })
      view.background = scenery_pen
      function view.colour(rgb)
        return rgb & 1
      end
      function view.finish(picture)
        return picture:coloured { [0] = 0, 0xFFFFFF, [14] = 0xFF0000, [15] = 0x0000FF }
      end
      built:check_still(view)
    end)
  end

  it("would be caught if it drew without transparency", function()
    local built = build { source = "examples/art/ghost.json" }
    local rom, count = shell.read(built.file):gsub("\16\0\16\0\0\0\x98", "\16\0\16\0\0\0\x90")
    assert.equal(1, count)
    shell.write(built.file, rom)
    assert.error_matches(function()
      built:check_still(view_of(built, "mame"))
    end, "pixel")
  end)
end)
