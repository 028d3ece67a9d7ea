-- The model is the project's own reading of the hardware, so a whole emulator judges the same programs.
local canvas = require("spec.support.canvas")
local emulator = require("spec.support.emulator")
local gallery = require("spec.support.gallery")
local parts = require("spec.support.emulator.parts")
local program = require("spec.support.program")
local rows = require("spec.support.rows")
local shell = require("spec.support.shell")
local view = require("spec.machines.next.view")

local function picture_of(file)
  local script = { { wait = 30 }, { picture = "still" } }
  return emulator.run({ machine = "next", backend = "zesarux", file = file, script = script }).picture
end

describe("ZEsarUX", function()
  if not shell.on_path("zesarux") then
    return pending("shows the Next's programs, where zesarux is on PATH")
  end

  for name, options in pairs {
    table = { source = "examples/colour16" },
    fast = { source = "examples/colour", draw = "fast" },
    push = { source = "examples/colour16", draw = "push" },
    play = { source = "examples/colour16/tree.png", draw = "compact", play = true },
  } do
    it("shows the gallery: " .. name, function()
      options.target = "next"
      local built = gallery.build("nex", options)
      assert(canvas.compare(built:expected(view, built.placements), picture_of(built.file)))
    end)
  end

  it("shows fills, POP rows, an erase and a restore, in the colours that are usually transparent", function()
    local art = rows.random { width = 13, height = 40, pens = 4, density = "solid" }
    local colours = { [0] = 0xFF00FF, 0xFF00DB, 0x000000, 0x49B624 }
    local steps = [[
      di
      ld sp,$8000
      call ps_init
      ld hl,ship_palette
      call ps_set_palette
      ld hl,20
      call ps_set_background
      call ps_set_screen
      ld a,3
      call ps_fill
      ld hl,14
      call ps_set_screen
      ld a,1
      call ps_fill
      ld hl,243
      ld de,30
      call ship_draw
      ld hl,-5
      ld de,170
      call ship_draw
      ld hl,240
      ld de,60
      ld bc,$6000
      call ship_save
      ld hl,240
      ld de,60
      call ship_draw
      ld bc,$6000
      call ps_restore
      ld hl,100
      ld de,90
      call ship_erase
      call ps_flip
      jr $
    ]]
    local listed = { table.unpack(colours, 0, 3) }
    local built = program.assemble {
      options = { target = "next", draw = "stack", blend = "stamp" },
      sprites = { { name = "ship", art = art, options = { palette = listed } } },
      colours = listed,
      before = steps,
      origin = 0x8000,
    }
    local nex = require("phaseshift.resources").module("next/nex")
    local file = parts.file("steps.nex", nex(("\0"):rep(0x4000) .. built.bytes, 0x8000, 0x8000))
    local erased = rows.random { width = 13, height = 40, pens = 1, density = "solid" }
    local expected = canvas.new(256, 192, 1):place(art, 243, 30):place(art, -5, 170)
    expected:place(erased, 100, 90, { palette = { [0] = 3 } })
    assert(canvas.compare(expected:coloured(colours), picture_of(file)))
  end)
end)
