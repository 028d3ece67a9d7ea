local phaseshift = require("phaseshift")
local program = require("spec.support.program")
local rig = require("spec.machines.amiga.rig")
local rows = require("spec.support.rows")
local sweep = require("spec.support.sweep")

local SMALL = { screen = { width = 96, height = 32 }, clip = { x = 16, y = 3, width = 64, height = 24 } }
local LAYOUTS = {
  ["one plane"] = {},
  ["separate planes"] = { planes = 3, shift = "hardware" },
  ["interleaved planes"] = { planes = 4, interleaved = true },
}

describe("a moving Amiga sprite", function()
  for name, layout in pairs(LAYOUTS) do
    local function build()
      return rig.thin(rig.build(rig.art(18, 3, layout.planes), rig.with(SMALL, layout)), 120)
    end

    it("is saved and restored in " .. name, function()
      sweep.restore(build())
    end)

    it("is erased from a clean screen in " .. name, function()
      local options = build()
      local core, size = options.core, options.symbols.ps_screen_size
      sweep.draw(rig.with(options, { positions = {} }))
      core:poke(rig.SPARE, core:peek(rig.SCREEN, size))
      core:call(options.symbols.ps_set_background, { a0 = rig.SPARE })
      options.save, options.restore = nil, options.entry("art_erase")
      sweep.restore(options)
    end)
  end

  it("saves 64 bytes a plane of a 16x16 frame, after a header", function()
    local art = rig.art(16, 16)
    assert.equal(8 + 3 * 64, program.assemble(rig.plan(art, { planes = 3 })).symbols.art_save_size)
  end)
end)

describe("Amiga frames and banks", function()
  local frames = {}
  for seed = 1, 3 do
    frames[seed] = rows.random { width = 11, height = 4, seed = seed }
  end
  local function plan_of(settings, offsets)
    local plan, sprite = rig.plan(frames[1], rig.with(SMALL, settings)), program.sheet(frames)
    sprite.offsets = offsets
    plan.sprites = { { name = "other", art = rig.art(40, 2) }, { name = "art", sprite = sprite } }
    return plan
  end
  local OFFSETS = { { x = 0, y = 0 }, { x = 7, y = -2 }, { x = -19, y = 5 } }

  for name, offsets in pairs { ["in place"] = false, ["at their offsets"] = OFFSETS } do
    it("draws by number and by label, " .. name, function()
      local options = rig.load(frames[3], plan_of({ shift = "hardware" }, offsets or nil))
      local offset = offsets and offsets[3] or OFFSETS[1]
      local function entry(label)
        return function(x, y)
          return options.entry(label, 2)(x - offset.x, y - offset.y)
        end
      end
      options.draw, options.save = entry("art_draw"), entry("art_save")
      sweep.restore(rig.thin(options, 80))
      options.draw = entry("art_2_draw")
      sweep.draw(options)
      sweep.draw(rig.with(options, { art = rig.art(40, 2), draw = options.entry("other_draw") }))
    end)
  end

  it("reports their assembled sizes", function()
    program.check_sizes(plan_of({}, OFFSETS))
    program.check_sizes(plan_of { blend = "stamp", shift = "hardware", planes = 2 })
    program.check_sizes(plan_of { behind = true, phases = 4 })
    program.check_sizes(rig.plan(rig.art(16, 16), { planes = 5, interleaved = true }))
  end)

  it("draws in front with a runtime that can also draw behind", function()
    local art = rig.art(9, 3, 2)
    local plan = rig.plan(art, rig.with(SMALL, { planes = 2, interleaved = true }))
    plan.runtime = { behind = true }
    sweep.draw(rig.thin(rig.load(art, plan), 60))
  end)
end)

describe("the Amiga's set-up", function()
  for name, settings in pairs {
    ["stored phases"] = {},
    ["the hardware shift"] = { shift = "hardware" },
    ["five interleaved planes"] = { planes = 5, interleaved = true, shift = "hardware" },
  } do
    it("takes at most 400 cycles with " .. name, function()
      assert.is_true(sweep.cycles(rig.build(rig.art(16, 16), settings)).worst <= 400)
    end)
  end
end)

describe("the Amiga's sweep", function()
  for name, fault in pairs {
    ["a wrong mask polarity"] = { "#$0fe20000", "#$0fb80000" },
    ["a division toward zero"] = { "asr.w #4,d0", "ext.l d0\n    divs.w #16,d0" },
    ["a wrong stride"] = { "mulu.w #12,d1", "mulu.w #14,d1" },
  } do
    it("fails on " .. name, function()
      local art = rig.art(16, 4)
      local plan = rig.plan(art, SMALL)
      plan.edit = program.fault(fault[1]:gsub("%p", "%%%0"), fault[2])
      local options = rig.thin(rig.load(art, plan), 200)
      assert.error_matches(function()
        sweep.draw(options)
      end, "^draw at")
    end)
  end
end)

describe("the Amiga's options", function()
  for guard, settings in pairs {
    planes_2 = { planes = 2 },
    interleaved_on = { interleaved = true },
    screen_352x256 = { screen = "352x256", clip = "0,0,320,256" },
    shift_hardware = { shift = "hardware" },
    behind = { behind = true },
  } do
    it("will not assemble against a runtime without " .. guard, function()
      local plan = rig.plan({ "1." }, {})
      plan.sprites[1].options = settings
      assert.matches("ps_runtime_with_" .. guard, (program.source(plan)), 1, true)
      assert.has_error(function()
        program.assemble(plan)
      end)
      plan.runtime = settings
      program.assemble(plan)
    end)
  end

  for message, settings in pairs {
    ["multiple of 16"] = { screen = "328x256" },
    ["8192 pixels"] = { screen = "16x9000" },
    ["2 MiB"] = { screen = "4096x4096", planes = 2 },
    ["1 to 5"] = { planes = 6 },
    ["no meaning with"] = { shift = "hardware", phases = 4 },
    ["no meaning for spectrum"] = { target = "spectrum", planes = 2 },
  } do
    it("refuses with '" .. message .. "'", function()
      local _, refusal = phaseshift.bank(phaseshift.sprite { "1." }, rig.with(settings))
      assert.matches(message, refusal, 1, true)
    end)
  end

  it("splits and clips to the pixel with the hardware shift", function()
    assert.same({ -1, 15 }, { phaseshift.split(-1, "amiga", { shift = "hardware" }) })
    assert.same({
      phase = 15,
      column = 0,
      columns = 1,
      skip_columns = 1,
      row = 0,
      rows = 13,
      skip_rows = 3,
      stride = 2,
      source_skip = 8,
    }, phaseshift.clip { target = "amiga", shift = "hardware", x = -1, y = -3, width = 16, height = 16 })
  end)

  it("gives the palette as COLORxx words", function()
    local sprite = phaseshift.sprite({ "012." }, { colours = { 0x112233, 0xFF8800, 0x00AAFF } })
    local bank = assert(phaseshift.bank(sprite, rig.with { planes = 2, palette = "#112233,#ff8800,#00aaff" }))
    assert.equal("\x01\x23\x0f\x80\x00\xaf\x00\x00", bank.extras[1]:bytes())
  end)

  it("lays out an ACE bob: a mask line for each plane line, and no spare word", function()
    local sprite = phaseshift.sprite({ "12.", ".30" }, { colours = { 0, 0xFF0000, 0x00FF00, 0x0000FF } })
    local settings =
      { planes = 2, interleaved = true, shift = "hardware", palette = "#000000,#ff0000,#00ff00,#0000ff" }
    local mask, image = "\xc0\0\xc0\0\x60\0\x60\0", "\x80\0\x40\0\x40\0\x40\0"
    assert.equal(mask .. image, assert(phaseshift.bank(sprite, rig.with(settings))):bytes())
  end)
end)
