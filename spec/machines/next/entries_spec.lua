local phaseshift = require("phaseshift")
local program = require("spec.support.program")
local renderer = require("phaseshift.renderer")
local rig = require("spec.machines.next.rig")
local rows = require("spec.support.rows")
local shell = require("spec.support.shell")
local sweep = require("spec.support.sweep")

local KINDS = { "table", "stack", "compact", "align2", "align4", "fast", "push" }
local SMALL = { x = 211, y = 50, width = 45, height = 20 }
local SCREEN_SIZE = 256 * 192

local function noise(width, height, seed)
  return rows.random { width = width, height = height, seed = seed }
end

-- Frames of equal ink but in different places, which --trim gives offsets.
local function frames()
  local first, second = noise(4, 3, 1), noise(4, 3, 2)
  for row = 1, 3 do
    first[row], second[row] = "1" .. first[row] .. "0.......", ".......1" .. second[row] .. "0"
  end
  local empty = ("."):rep(13)
  return { { empty, table.unpack(first) }, { second[1], second[2], second[3], empty } }
end

local function animated(options, trim)
  return rig.plan(options, { { name = "walk", sprite = program.sheet(frames()), options = { trim = trim } } })
end

describe("the Next's entries", function()
  for _, width in ipairs { 6, 34 } do
    it(("save and restore %d pixels across"):format(width), function()
      sweep.restore((rig.single({ clip = SMALL }, noise(width, 3))))
    end)

    it(("erase %d pixels across"):format(width), function()
      local options, built = rig.single({ clip = SMALL }, noise(width, 3))
      options.positions = { { -100, 0 } }
      sweep.draw(options)
      built.core:poke(23 * 0x4000, built.core:peek(rig.bank * 0x4000, SCREEN_SIZE))
      built.core:call(built.symbols.ps_set_background, { hl = 23 })
      options.save, options.restore, options.positions = nil, options.erase, nil
      sweep.restore(options)
    end)
  end

  for _, kind in ipairs { "table", "fast", "push" } do
    it(kind .. " draws each frame at its offset, on the screen that was set", function()
      local built = rig.load(animated({ draw = kind, clip = SMALL }, true))
      built.core:call(built.symbols.ps_set_screen, { hl = 13 })
      for frame, art in ipairs(frames()) do
        local options = rig.sweep(built, "walk", art, frame - 1)
        options.locate, options.pens = rig.locator(13), { [0] = 2, 1 }
        sweep.draw(options)
      end
    end)
  end

  it("take logical coordinates", function()
    local options, built = rig.single({ logical = true }, noise(7, 3))
    options.positions = { { -128, -160 }, { -4, -2 }, { 0, 0 }, { 100, 62 }, { 252, 190 }, { 382, 350 } }
    function options.draw(x, y)
      return { address = built.symbols.ship_draw_logical, registers = { b = x // 2 + 64, c = y // 2 + 80 } }
    end
    sweep.draw(options)
  end)

  it("show the screen that was set, and restore to the one that was saved", function()
    local options, built = rig.single({}, { "11" })
    local core, symbols, registers = built.core, built.symbols, built.machine.registers
    core:run { options.save(5, 0), options.draw(5, 0) }
    core:call(symbols.ps_set_screen, { hl = 11 })
    assert.equal(8, registers[0x12])
    core:call(symbols.ps_flip)
    assert.same({ 11, 0x80 }, { registers[0x12], registers[0x69] })
    assert.equal("\1\1", core:peek(8 * 0x4000 + 5, 2))
    core:run { options.restore() }
    assert.equal("\0\0", core:peek(8 * 0x4000 + 5, 2))
  end)

  it("fill and clear the screen and nothing else, while interrupts fire", function()
    local options, built = rig.single({}, { "1" })
    for _, case in ipairs { { "ps_fill", "\77" }, { "ps_clear", "\0" } } do
      local call =
        { address = built.symbols[case[1]], registers = { a = 77, iff = 1 }, interrupt_every = 601 }
      local result = built.core:run({ call })[1]
      assert.is_true(
        built.core:peek(8 * 0x4000 - 2, SCREEN_SIZE + 4) == "\0\0" .. case[2]:rep(SCREEN_SIZE) .. "\0\0"
      )
      for _, name in ipairs(built.core.kind.kept) do
        assert.equal(result.before[name], result.registers[name])
      end
      options.check()
    end
  end)

  it("leave IY to the ROM's interrupt routine", function()
    local plan = animated { draw = "push" }
    plan.runtime = { draw = table.concat(KINDS, ","), blend = "mask,stamp,xor,or" }
    local source = program.source(plan)
    assert.matches("%f[%w]ix%f[%W]", source)
    assert.not_matches("%f[%w]iy%f[%W]", source)
  end)

  it("hold off the ROM's interrupt routine, and no other, while the screen hides its second 8K", function()
    for _, kind in ipairs { "table", "fast" } do
      local options, built = rig.single({ draw = kind, blend = "xor" }, noise(5, 5))
      local write, open = built.machine.write, nil
      function built.machine:write(register, value)
        open = open or register == 0x51 and self.core.z80:get("iff") == 1
        write(self, register, value)
      end
      for page, wanted in pairs { [0x3F] = false, [0xFE] = true } do
        for _, routine in ipairs { "draw", "save", "restore", "erase" } do
          local call = options[routine](9, 30)
          call.registers.iff, call.registers.i, open = 1, page, false
          assert.same({ 1, wanted }, { built.core:run({ call })[1].registers.iff, open })
        end
      end
    end
  end)

  for _, shown in ipairs { 0, 0x80 } do
    it(("map only writes for a compiled mask, and leave NextReg $69 at %d"):format(shown), function()
      local options, built = rig.single({ draw = "fast" }, noise(5, 5))
      local machine, call = built.machine, options.draw(9, 62)
      machine:write(0x69, shown)
      function machine.write()
        error("wrote a NextReg")
      end
      call.registers.iff, call.registers.i = 1, 0x3F
      local ports = built.core:run({ call })[1].ports
      assert.equal(3, #ports)
      for _, write in ipairs(ports) do
        assert.same({ 0x123B, shown >> 6, 1 }, { write.port, write.value & 2, write.iff })
      end
    end)
  end

  it("start from any state of Layer 2's port", function()
    local options, built = rig.single({ draw = "fast", clip = SMALL }, noise(5, 5))
    built.machine:output(0x123B, 0x43)
    built.machine:output(0x123B, 0x15)
    built.core:call(built.symbols.ps_init)
    options.check()
    sweep.draw(options)
    assert.equal(0x80, built.machine.registers[0x69])
  end)

  it("keep the slot when an interrupt routine selects another NextReg", function()
    local options, built = rig.single({}, { "1" })
    local output, meddled = built.machine.output, false
    function built.machine:output(port, value)
      output(self, port, meddled and value or 0x14)
      meddled = true
    end
    options.positions = { { 0, 0 } }
    sweep.draw(options)
    assert.is_true(meddled)
  end)

  for _, kind in ipairs(KINDS) do
    it(kind .. " knows its size and its cost", function()
      local cases = {
        { animated { draw = kind, clip = SMALL }, frames()[1], 2 },
        { rig.plan({ draw = kind }, { { name = "walk", art = noise(5, 33) } }), noise(5, 33) },
      }
      for _, blend in
        ipairs((kind == "table" or kind == "stack") and { "mask", "stamp", "xor" } or { "or", "stamp" })
      do
        for _, width in ipairs { 5, 6, 33 } do
          local art = noise(width, 2)
          local options = { draw = kind, blend = blend, clip = SMALL, logical = true }
          cases[#cases + 1] = { rig.plan(options, { { name = "walk", art = art } }), art }
        end
      end
      for _, case in ipairs(cases) do
        local built = rig.load(case[1])
        local bank = built.banks.walk
        local measured = rig.cycles(rig.sweep(built, "walk", case[2]), "draw", case[3])
        local cost = renderer.of(bank.job, kind).cost(bank)
        local name = ("%s %dx%d"):format(bank.job.blend, bank.width, bank.height)
        assert.equal(measured.worst, cost.worst, name)
        assert.near(measured.mean, cost.mean, 1e-6, name)
      end
      program.check_sizes(cases[#cases][1])
      program.check_sizes(animated({ draw = kind }, true))
    end)

    it(kind .. " counts an offset in its cost", function()
      local sprite =
        program.sheet { { ".......", ".......", "......1" }, { ".......", ".......", "......0" } }
      local built =
        rig.load(rig.plan({ draw = kind }, { { name = "dot", sprite = sprite, options = { trim = true } } }))
      local options = rig.sweep(built, "dot", { "1" })
      options.window = { x = -6, y = -2, height = 192 }
      local bank = built.banks.dot
      local measured, cost = rig.cycles(options, "draw", 2), renderer.of(bank.job, kind).cost(bank)
      assert.equal(measured.worst, cost.worst)
      assert.near(measured.mean, cost.mean, 1e-6)
    end)
  end

  it("meet the goal for compiled sprites", function()
    if not shell.exists("../shared/bench-art/ball.json") then
      pending("the reference sprites are absent")
    end
    for _, kind in ipairs { "fast", "push" } do
      local arts, total = require("spec.bench.figures").art(), 0
      for _, art in ipairs(arts) do
        total = total + rig.cycles(rig.single({ draw = kind }, art), "draw").mean
      end
      assert.is_true(total / #arts <= 2200, kind)
    end
  end)
end)

describe("the Next's colours", function()
  local function shown(palette, built)
    built.machine:poke(0xE000, palette)
    built.core:call(built.symbols.ps_set_palette, { hl = 0xE000 })
    built.core:call(built.symbols.ps_flip)
    for pen = 0, 255 do
      built.core:poke(rig.bank * 0x4000 + pen, string.char(pen))
    end
    return built.machine:picture()
  end

  local function level(bits)
    return (bits * 510 + 7) // 14
  end

  -- The palette of a stamp whose pens have these nine bits each, or nil and why not.
  local function registers(nine_bits)
    local colours = {}
    for pen = 0, 255 do
      local bits = nine_bits(pen)
      colours[pen + 1] = level(bits >> 6) << 16 | level(bits >> 3 & 7) << 8 | level(bits & 7)
    end
    local sprite = assert(phaseshift.sprite({ "1" }, { colours = { colours[1], colours[2] } }))
    local bank, message = phaseshift.bank(sprite, { target = "next", blend = "stamp", palette = colours })
    return bank and bank.extras[1]:bytes(), message or colours
  end

  local function without_fallback(pen)
    return pen << 1 | (pen & 3 == 0 and 1 or 0)
  end

  for name, nine_bits in pairs {
    ["both magentas of $E3"] = function(pen)
      return 0x1C7 - pen
    end,
    ["every value of eight bits"] = function(pen)
      return pen == 200 and 200 << 1 or without_fallback(pen)
    end,
  } do
    it("all show, in a palette with " .. name, function()
      local palette, colours = registers(nine_bits)
      local picture = shown(assert(palette, colours), select(2, rig.single({}, { "1" })))
      for pen = 0, 255 do
        assert.equal(colours[pen + 1], (("<I3"):unpack(picture, pen * 4 + 1)))
      end
    end)
  end

  it("are refused where one would have to change", function()
    assert.matches("transparent", select(2, registers(without_fallback)))
  end)

  it("keep pen 0 clear in a batch where only a rule asks for a mask", function()
    local folder = shell.temp_dir()
    shell.write(folder .. "/dot.rows", ".01\n")
    local rules = { { match = "dot.rows", blend = "mask" } }
    local output = folder .. "/dot.bin"
    assert(
      phaseshift.convert { source = folder, target = "next", blend = "stamp", rules = rules, output = output }
    )
    assert.equal("\0\2\1", shell.read(output))
  end)

  it("keep opaque black apart from clear", function()
    local bank = assert(phaseshift.bank(assert(phaseshift.sprite { ".01" }), { target = "next" }))
    assert.equal("\0\2\1", bank:bytes())
    assert.equal("\0\0\255\1\0\0", bank.extras[1]:bytes():sub(1, 6))
  end)
end)
