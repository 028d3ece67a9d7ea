local canvas = require("spec.support.canvas")
local galleries = require("spec.machines.vdp.galleries")
local hardware = require("spec.tiles.hardware")
local phaseshift = require("phaseshift")
local shell = require("spec.support.shell")
local view_of = require("spec.machines.vdp.view")

describe("an MSX1 gallery", function()
  galleries.test({ it = it }, "msx1")

  it("shows the one-bit examples in tiles with no options", function()
    galleries.build("msx1", { source = "examples/art" }):check_still(view_of("msx1", "tiles"))
  end)

  it("suggests sprites for art that tiles cannot show, and they show it", function()
    local view = view_of("msx1", "sprites")
    function view.colour(rgb)
      return ({ [0xFF0000] = 0xFC5554, [0xFFFF00] = 0xD4C154 })[rgb]
    end
    galleries.build("msx1", { source = "examples/colour", mode = "sprites" }):check_still(view)
    local given = { source = "examples/colour", target = "msx1", output = shell.temp_dir() .. "/x.rom" }
    assert.matches("row%-colours.*%-%-mode sprites", select(2, phaseshift.gallery(given)))
  end)

  it("pages in its second 16K, and takes a joystick", function()
    local dots = hardware.draw(256, 176, function(x, y)
      return x % 8 == y % 8 and 3 or nil
    end)
    local options = { source = galleries.saved("msx1", dots), phases = 8, phases_y = 4, play = true }
    local built, view = galleries.build("msx1", options), view_of("msx1", "tiles", 2)
    assert.equal(0x8000, #shell.read(built.file))
    view.place.step, view.emulator, view.settle = 1, { keys = "joystick" }, 8
    built:check_play(view, { { "right", 9 }, { "up", 9 } })
  end)

  local function in_openmsx(built, view)
    view.emulator = { backend = "openmsx" }
    local run = built:run(view, {
      { hold = "left" },
      { wait = 9 },
      { release = "left" },
      { wait = 6 },
      { picture = "moved" },
      { peek = built.symbols.gallery_x, size = 2, as = "x" },
    })
    local place = built.placements[1]
    local moved = { bank = place.bank, frame = 0, x = ("<i2"):unpack(run.memory.x), y = place.y }
    assert.is_true(moved.x < place.x)
    return run.too_fast, canvas.compare(built:expected(view, { moved }), run.picture)
  end

  for _, mode in ipairs { "tiles", "sprites" } do
    it("never writes " .. mode .. " too fast for openMSX", function()
      local built =
        galleries.build("msx1", { source = galleries.large("msx1", mode), mode = mode, play = true })
      assert.same({ 0, true }, { in_openmsx(built, view_of("msx1", mode)) })
    end)
  end

  it("would be caught if it did", function()
    local built = galleries.build("msx1", { source = galleries.large("msx1", "tiles"), play = true })
    local rom, loops = shell.read(built.file):gsub("\xED\xA3\xC2..", "\xED\xB3\0\0\0") -- OTIR
    assert.equal(1, loops)
    shell.write(built.file, rom)
    assert.is_true(in_openmsx(built, view_of("msx1", "tiles")) > 0)
  end)
end)
