local gallery = require("spec.support.gallery")
local rig = require("spec.machines.amiga.rig")
local shell = require("spec.support.shell")
local view = require("spec.machines.amiga.view")

local GHOST = "examples/art/ghost.json"

describe("the Amiga's gallery in MAME", function()
  for name, case in pairs {
    ["one plane from a disk"] = { "adf", { source = GHOST } },
    ["separate planes from an executable"] = { "exe", { source = "examples/colour/crab.png", planes = 3 } },
    ["interleaved planes behind scenery"] = {
      "adf",
      {
        source = "examples/colour16/knight.png",
        planes = 5,
        interleaved = true,
        shift = "hardware",
        behind = true,
      },
    },
    ["a small screen"] = { "exe", { source = GHOST, screen = { width = 256, height = 200 } } },
    ["a window of a large screen"] = {
      "exe",
      {
        source = GHOST,
        screen = { width = 384, height = 300 },
        clip = { x = 32, y = 9, width = 256, height = 200 },
      },
    },
  } do
    it("shows " .. name, function()
      local built = gallery.build(case[1], rig.with(case[2]))
      built:check_still(view(built))
    end)
  end

  it("moves a sprite off the left edge and back without trails", function()
    local built = gallery.build("adf", rig.with { source = GHOST, play = true, shift = "hardware" })
    local stops =
      built:check_play(view(built), { { "left", 158 }, { "down", 11 }, { "right", 30 }, { "up", 21 } })
    assert.is_true(stops[1].x < 0 and stops[1].x > -16)
  end)

  it("animates a sprite behind scenery", function()
    local file = shell.write(shell.temp_dir() .. "/two.rows", table.concat(rig.art(48, 9), "\n"))
    local built = gallery.build("exe", rig.with { source = file, frame = "24x9", play = true, behind = true })
    local seen = {}
    for _, stop in pairs(built:check_play(view(built))) do
      seen[stop.frame] = true
    end
    assert.same({ [0] = true, true }, seen)
  end)

  it("refuses art that does not fit in chip RAM", function()
    local file = shell.write(shell.temp_dir() .. "/large.rows", table.concat(rig.art(400, 250), "\n"))
    assert.error_matches(function()
      gallery.build("adf", rig.with { source = file })
    end, "has room for")
  end)
end)

describe("vasm", function()
  local check = shell.on_path("vasmm68k_mot") and it or pending

  check("builds the same bytes as GNU as", function()
    for _, settings in ipairs {
      { "adf", {} },
      { "exe", { play = true, planes = 3, shift = "hardware", blend = "stamp", clip = "16,8,64,64" } },
      { "adf", { planes = 5, interleaved = true, behind = true, screen = "1088x256", shift = "hardware" } },
    } do
      local function bytes(assembler)
        local options = rig.with(settings[2], { source = GHOST, assembler = assembler })
        return shell.read(gallery.build(settings[1], options).file)
      end
      assert.is_true(bytes("gas") == bytes("vasm"))
    end
  end)
end)
