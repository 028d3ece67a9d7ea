-- Everything that a sprite file offers besides one frame's draw.
local figures = require("spec.bench.figures")
local phaseshift = require("phaseshift")
local program = require("spec.support.program")
local rows = require("spec.support.rows")
local spectrum = require("spec.machines.spectrum.rig")
local sweep = require("spec.support.sweep")

local SMALL = { x = 40, y = 40, width = 96, height = 48 }
local CLEAN = 0xE123

local function noise(width, height, seed)
  return rows.random { width = width, height = height, seed = seed or width }
end

local function random_bytes(count, seed)
  local random, bytes = rows.generator(seed), {}
  for index = 1, count do
    bytes[index] = string.char(random(256))
  end
  return table.concat(bytes)
end

describe("paging", function()
  local function paged(before)
    local built = program.load(spectrum.plan({ draw = "table" }, {}, { before = before }))
    local seen = {}
    for index, routine in ipairs { "ps_set_screen", "ps_flip" } do
      local result = built.core:call(built.symbols[routine], { hl = 0xC000 })
      seen[index] = { result.ports[1].port, result.ports[1].value, built.core:peek(0x5B5C, 1):byte() }
    end
    return seen
  end

  it("keeps BANKM equal to the port, for the ROM's interrupt routine", function()
    assert.same({ { 0x7FFD, 0x17, 0x17 }, { 0x7FFD, 0x1F, 0x1F } }, paged())
  end)

  it("leaves that byte to a program that has taken it", function()
    assert.same({ { 0x7FFD, 0x17, 0 }, { 0x7FFD, 0x1F, 0 } }, paged("ps_system_paging equ 0"))
  end)
end)

local function call(options, routine, x, y)
  return options.core:run({ options[routine](x, y) })[1]
end

-- Makes the sweep restore by erasing, from a copy of the background that it paints.
local function erasing(options, built)
  local draw, copied = options.draw, false
  function options.draw(x, y)
    if not copied then
      copied = true
      built.core:poke(CLEAN, built.core:peek(0x4000, 6912))
      built.core:call(built.symbols.ps_set_background, { hl = CLEAN })
    end
    return draw(x, y)
  end
  options.save, options.restore = nil, options.erase
  return options
end

describe("the Spectrum's background", function()
  for _, size in ipairs(sweep.sizes(spectrum.screen)) do
    it(("comes back from under %dx%d"):format(size.width, size.height), function()
      local options, built = spectrum.single({}, noise(size.width, size.height))
      sweep.restore(options)
      sweep.restore(erasing(options, built))
    end)
  end

  it("comes back in a window, with one phase", function()
    local options, built = spectrum.single({ clip = SMALL, phases = 1, blend = "stamp" }, noise(16, 21))
    sweep.restore(options)
    sweep.restore(erasing(options, built))
  end)

  for _, phases in ipairs { 1, 8 } do
    it(("comes back at the right edge on every line, with %d phases"):format(phases), function()
      local options, built = spectrum.single({ phases = phases, blend = "stamp" }, noise(16, 19))
      options.positions = {}
      for y = 0, 191 do
        table.move({ { 233, y }, { 240, y } }, 1, 2, 2 * y + 1, options.positions)
      end
      sweep.restore(options)
      sweep.restore(erasing(options, built))
    end)
  end

  it("is saved as the padded footprint: 48 bytes for 16x16", function()
    local options = spectrum.single({}, noise(16, 16))
    call(options, "save", 64, 50)
    local on_screen = 0
    for _, address in ipairs(call(options, "restore", 0, 0).addresses) do
      on_screen = on_screen + (address < 0x5800 and 1 or 0)
    end
    assert.equal(48, on_screen)
  end)

  it("comes back on another screen", function()
    local options, built = spectrum.single({ draw = "stack" }, noise(16, 16))
    built.core:call(built.symbols.ps_set_screen, { hl = 0xC800 })
    options.locate = spectrum.locator(0xC800)
    sweep.restore(options)
  end)
end)

describe("the Spectrum's --attribute", function()
  for _, window in ipairs { spectrum.screen, SMALL } do
    it("colours the cells touched, and restore and erase undo it, in a width of " .. window.width, function()
      local options, built = spectrum.single({ attribute = 71, clip = window }, noise(13, 18))
      local core, clean = built.core, random_bytes(6144, 1) .. random_bytes(768, 2):gsub("G", "H")
      local after_buffer = options.buffer[1] + options.buffer[2]
      core:poke(0x4000, clean)
      core:poke(CLEAN, clean)
      core:call(built.symbols.ps_set_background, { hl = CLEAN })
      for index, position in ipairs(sweep.positions(window, 13, 18, 8)) do
        local x, y, expected, found = position[1], position[2], {}, {}
        for row = math.max(y, window.y), math.min(y + 18, window.y + window.height) - 1 do
          for column = math.max(x, window.x), math.min(x + 13, window.x + window.width) - 1 do
            expected[row // 8 * 32 + column // 8] = true
          end
        end
        call(options, "save", x, y)
        call(options, "draw", x, y)
        for cell in core:peek(0x5800, 768):gmatch("()G") do
          found[cell - 1] = true
        end
        assert.same(expected, found)
        call(options, index % 2 == 0 and "restore" or "erase", x, y)
        assert(core:peek(0x4000, 6912) == clean, ("a trace is left at (%d,%d)"):format(x, y))
      end
      assert.equal(("\0"):rep(64), core:peek(after_buffer, 64))
      options.state[2] = { 0x5800, 768 }
      sweep.restore(options)
    end)
  end

  it("is refused where the window cuts a cell", function()
    local _, message =
      phaseshift.runtime { target = "spectrum", draw = "table", attribute = 7, clip = "0,4,256,64" }
    assert.matches("multiples of 8", message)
  end)
end)

describe("a Spectrum program", function()
  local frames = { noise(12, 5, 1), noise(12, 5, 2), noise(12, 5, 3) }
  local OFFSETS = { { x = -3, y = 2 }, { x = 0, y = 0 }, { x = 300, y = -17 } }

  local function mixed_plan()
    local moved = program.sheet(frames)
    moved.offsets = OFFSETS
    return spectrum.plan({ clip = SMALL }, {
      { name = "walk", sprite = program.sheet(frames), options = { draw = "stack", logical = true } },
      { name = "moved", sprite = moved },
      { name = "block", art = frames[1], options = { blend = "stamp" } },
      { name = "glint", art = frames[2], options = { blend = "xor", attribute = 7, behind = true } },
    }, {
      runtime = {
        draw = "table,stack",
        blend = "mask,stamp,xor",
        logical = true,
        attribute = 0,
        behind = true,
      },
    })
  end

  it("knows the size of each of its banks", function()
    program.check_sizes(mixed_plan())
  end)

  it("draws each frame by its own entry and by its number, beside other banks", function()
    local built = program.load(mixed_plan())
    for frame, art in ipairs(frames) do
      sweep.restore(spectrum.sweep(built, "walk", art, { a = frame - 1 }))
      local own = spectrum.sweep(built, "walk", art)
      function own.draw(x, y)
        return { address = built.symbols[("walk_%d_draw"):format(frame - 1)], registers = { hl = x, de = y } }
      end
      sweep.draw(own)
    end
    sweep.restore(spectrum.sweep(built, "block", frames[1]))
  end)

  it("adds each frame's offset in draw, save and erase", function()
    for frame, art in ipairs(frames) do
      local built = program.load(mixed_plan())
      local options = spectrum.sweep(built, "moved", art, { a = frame - 1 })
      for _, routine in ipairs { "draw", "save", "erase" } do
        local plain = options[routine]
        options[routine] = function(x, y)
          return plain(x - OFFSETS[frame].x, y - OFFSETS[frame].y)
        end
      end
      sweep.restore(options)
      sweep.restore(erasing(options, built))
    end
  end)

  for _, count in ipairs { 86, 87, 256 } do
    it(("reaches the last of %d frames"):format(count), function()
      local many, offsets = {}, { { x = 1, y = 1 } }
      for index = 1, count do
        many[index] = { index == count and "10" or "01" }
      end
      local sprite = program.sheet(many)
      for index = 2, count do
        offsets[index] = { x = 0, y = 0 }
      end
      sprite.offsets = offsets
      local built = program.load(spectrum.plan({ clip = SMALL }, { { name = "many", sprite = sprite } }))
      sweep.restore(spectrum.sweep(built, "many", many[count], { a = count - 1 }))
    end)
  end

  it("takes logical coordinates, with (64,80) at the top left", function()
    local built =
      program.load(spectrum.plan({ logical = true }, { { name = "walk", sprite = program.sheet(frames) } }))
    local options = spectrum.sweep(built, "walk", frames[3])
    options.positions = {}
    for unit = 0, 255 do
      table.move({ { (unit - 64) * 2, 20 }, { 30, (unit - 80) * 2 } }, 1, 2, 2 * unit + 1, options.positions)
    end
    function options.draw(x, y)
      return {
        address = built.symbols.walk_draw_logical,
        registers = { a = 2, b = x // 2 + 64, c = y // 2 + 80 },
      }
    end
    sweep.draw(options)
  end)

  it("may place ps_ram", function()
    local options, built = spectrum.single({ draw = "stack" }, frames[1], { before = "ps_ram equ $6000" })
    assert.equal(0x6000, built.symbols.ps_ram)
    sweep.restore(options)
  end)

  it("refuses more frames than A can number", function()
    local many = {}
    for index = 1, 257 do
      many[index] = { "1." }
    end
    local _, message = phaseshift.bank(program.sheet(many), { target = "spectrum", draw = "table" })
    assert.matches("257 frames", message)
  end)

  for flag, options in pairs {
    ["--clip 0,0,128,64"] = { clip = "0,0,128,64" },
    ["--phases 4"] = { phases = 4 },
    ["--blend xor"] = { blend = "xor" },
    ["--draw stack"] = { draw = "stack" },
    ["--behind"] = { behind = true },
    ["--logical"] = { logical = true },
    ["--attribute"] = { attribute = 7 },
  } do
    it("fails to assemble if only the sprite was made with " .. flag, function()
      assert.error_matches(function()
        program.assemble(spectrum.plan({}, { { name = "ship", art = frames[1], options = options } }))
      end, "a runtime made with " .. flag, 1, true)
    end)
  end
end)

describe("the Spectrum's worst T-states for 16x16 on the screen", function()
  for kind, goal in pairs { table = 3200, stack = 2700 } do
    it(("are at most %d for %s, and 1500 to save or restore"):format(goal, kind), function()
      local cycles = sweep.cycles((spectrum.single({ draw = kind }, figures.art()[1])))
      assert.is_true(cycles.worst <= goal, cycles.worst)
      assert.is_true(cycles.save.worst <= 1500, cycles.save.worst)
      assert.is_true(cycles.restore.worst <= 1500, cycles.restore.worst)
    end)
  end
end)
