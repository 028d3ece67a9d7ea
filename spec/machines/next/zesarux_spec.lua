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

-- The picture after some steps, in a program whose one sprite is `ship`.
local function picture_after(steps, options, art, colours)
  local listed = { table.unpack(colours, 0, #colours) }
  local built = program.assemble {
    options = options,
    sprites = { { name = "ship", art = art, options = { palette = listed } } },
    colours = listed,
    before = steps,
    origin = 0x8000,
  }
  local nex = require("phaseshift.resources").module("next/nex")
  return picture_of(parts.file("steps.nex", nex(("\0"):rep(0x4000) .. built.bytes, 0x8000, 0x8000)))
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
    local picture = picture_after(steps, { target = "next", draw = "stack", blend = "stamp" }, art, colours)
    local erased = rows.random { width = 13, height = 40, pens = 1, density = "solid" }
    local expected = canvas.new(256, 192, 1):place(art, 243, 30):place(art, -5, 170)
    expected:place(erased, 100, 90, { palette = { [0] = 3 } })
    assert(canvas.compare(expected:coloured(colours), picture))
  end)

  it("shows compiled draws across each 16K, before and after a flip, with the ROM's interrupts on", function()
    local art = rows.random { width = 9, height = 70, pens = 4, density = "solid" }
    local colours = { [0] = 0x0000FF, 0xFFFF00, 0x000000, 0x49B624 }
    local steps = [[
      ld sp,$8000
      ld iy,$5c3a
      im 1
      ei
      ld bc,$123b
      ld a,$13
      out (c),a
      call ps_init
      ld hl,ship_palette
      call ps_set_palette
      ld hl,14
      call ps_set_screen
      call ps_clear
    ]]
    local expected = canvas.new(256, 192, 0)
    for step = 0, 15 do
      local x, y = step * 16, step * 7 + 10
      steps = ("%s ld hl,%d\n ld de,%d\n call ship_draw\n"):format(steps, x, y)
        .. (step == 7 and " call ps_flip\n" or "")
      expected:place(art, x, y)
    end
    local options = { target = "next", draw = "fast", blend = "stamp" }
    assert(
      canvas.compare(expected:coloured(colours), picture_after(steps .. " jr $\n", options, art, colours))
    )
  end)
end)
