local command = require("spec.support.command")
local phaseshift = require("phaseshift")
local shell = require("spec.support.shell")

local function bytes_of(rows, options)
  return { assert(phaseshift.bank(assert(phaseshift.sprite(rows)), options)):bytes():byte(1, -1) }
end

local function fault_of(result, message, diagnostics)
  assert.is_nil(result)
  assert.is_string(message)
  return diagnostics[#diagnostics]
end

describe("sprites", function()
  it("give their pixels as drawn", function()
    local rocket = assert(phaseshift.load("examples/art/rocket.png"))
    assert.same({ 16, 16, 1 }, { rocket.width, rocket.height, #rocket.frames })
    assert.same({ 255, 255, 255 }, { rocket.frames[1]:pixel(7, 1) })
    assert.same({ 0, 0, 0 }, { rocket.frames[1]:pixel(7, 0) })
    assert.is_nil(rocket.frames[1]:pixel(0, 0))
  end)

  it("are cut into frames row by row", function()
    local whole = assert(phaseshift.load("examples/art/rocket.png"))
    local cut = assert(phaseshift.load("examples/art/rocket.png", { frame = "8x4" }))
    assert.equal(8, #cut.frames)
    for y = 0, 15 do
      for x = 0, 15 do
        local frame = cut.frames[math.floor(y / 4) * 2 + math.floor(x / 8) + 1]
        assert.same({ whole.frames[1]:pixel(x, y) }, { frame:pixel(x % 8, y % 4) })
      end
    end
  end)

  it("return nil and a message for bad art or a missing file", function()
    local fault = fault_of(phaseshift.sprite { "01", "1x" })
    assert.same({ "sample", 1, 1 }, { fault.code, fault.x, fault.y })
    assert.equal("ragged-rows", fault_of(phaseshift.sprite { "01", "1" }).code)
    assert.equal("empty", fault_of(phaseshift.sprite {}).code)
    assert.equal("remainder", fault_of(phaseshift.load("examples/art/rocket.png", { frame = "5x16" })).code)
    assert.matches("^nowhere.png: error: cannot read it", (select(2, phaseshift.load("nowhere.png"))))
  end)

  it("raise for arguments of the wrong type", function()
    local sprite = phaseshift.sprite { "1" }
    for _, call in ipairs {
      { phaseshift.load, 5 },
      { phaseshift.sprite, "01" },
      { phaseshift.sprite, { 1 } },
      { phaseshift.bank, {}, { target = "bbc" } },
      { phaseshift.bank, sprite, { target = 5 } },
      { phaseshift.convert, "art" },
      { phaseshift.split, 1.5, "bbc" },
      { phaseshift.clip, { target = "bbc", x = "a", y = 0, width = 1, height = 1 } },
    } do
      assert.is_false((pcall(call[1], call[2], call[3])))
    end
  end)

  it("name the argument or field that is wrong", function()
    local sprite = phaseshift.sprite { "1" }
    local bank = phaseshift.bank(sprite, { target = "bbc" })
    for words, call in pairs {
      ["'width' %(number"] = { phaseshift.clip, { target = "bbc", x = 0, y = 0, height = 1 } },
      ["x takes a whole number"] = { phaseshift.split, 1.5, "bbc" },
      ["'assembly' %(table expected"] = { bank.assembly, bank, "acme" },
      ["'assembler' %(names expected"] = { bank.assembly, bank, { assembler = { "acme" } } },
      ["'target.draws' %(table"] = { phaseshift.bank, sprite, { target = { base = "bbc", draws = "table" } } },
      ["'target.modes%[%]'"] = { phaseshift.bank, sprite, { target = { base = "bbc", modes = { "4" } } } },
    } do
      assert.matches(words, (select(2, pcall(call[1], call[2], call[3]))))
    end
  end)
end)

describe("banks", function()
  local ROWS = { "1.0", "011" }

  it("count their pointer tables in their size", function()
    local ghost = assert(phaseshift.load("examples/art/ghost.json"))
    for target, sizes in pairs { spectrum = { 784, 768 }, bbc = { 784, 768 }, amiga = { 2176, 2048 } } do
      local bank = assert(phaseshift.bank(ghost, { target = target }))
      assert.same(sizes, { bank.size, #bank:bytes() })
      assert.matches("\nghost_phase_table:\n", bank:assembly())
      assert.equal(bank:assembly(), bank:assembly {})
    end
  end)

  it("store fewer phases, evenly spaced", function()
    assert.same(
      { 0x1F, 0x80, 0x1F, 0x60, 0xF1, 0x08, 0xF1, 0x06 },
      bytes_of({ "100", "011" }, { target = "spectrum", phases = 2 })
    )
    assert.is_true(
      fault_of(phaseshift.bank(phaseshift.sprite(ROWS), { target = "spectrum", phases = 3 })).usage
    )
  end)

  it("follow a changed mask", function()
    assert.same({ 0x5F, 0x80, 0x1F, 0x60 }, bytes_of(ROWS, { target = "spectrum", phases = 1 }))
    assert.same(
      { 0xA0, 0x80, 0xE0, 0x60 },
      bytes_of(ROWS, { target = "spectrum", phases = 1, mask = "opaque" })
    )
    assert.same(
      { 0x80, 0x60 },
      bytes_of(ROWS, { target = "spectrum", phases = 1, layout = { mask = "none" } })
    )
    assert.same(
      { 0x5F, 0x1F, 0x80, 0x60 },
      bytes_of(ROWS, { target = "spectrum", phases = 1, mask_nesting = "block" })
    )
  end)

  it("follow a changed order of rows and columns", function()
    local counting = {}
    for row = 0, 7 do
      local bits = ({ [0] = "000", "001", "010", "011", "100", "101", "110", "111" })[row]
      counting[row + 1] = "00000" .. bits .. "10000" .. bits
    end
    local function order(changes)
      changes.target, changes.phases, changes.mask = "spectrum", 1, "none"
      return table.concat(bytes_of(counting, changes), " ")
    end
    assert.equal("0 128 1 129 3 131 2 130 6 134 7 135 5 133 4 132", order { row_order = "gray" })
    assert.equal("0 128 129 1 2 130 131 3 4 132 133 5 6 134 135 7", order { row_order = "zigzag" })
    assert.equal("128 0 129 1 130 2 131 3 132 4 133 5 134 6 135 7", order { column_order = "right_to_left" })
    assert.equal("0 1 2 3 4 5 6 7 128 129 130 131 132 133 134 135", order { column_order = "column_major" })
  end)

  it("are built for a script's own target", function()
    local mirrored = { { 0 }, { 1 }, { 2 }, { 3 }, { 4 }, { 5 }, { 6 }, { 7 } }
    local own = { layout = { pixel_bits = mirrored, mask = "none" }, screen = { width = 64, height = 64 } }
    assert.same({ 0x01, 0x06 }, bytes_of(ROWS, { target = own, phases = 1 }))
    local changed = phaseshift.target("spectrum")
    changed.layout.pixel_bits = mirrored
    assert.same({ 0xFA, 0x01, 0xF8, 0x06 }, bytes_of(ROWS, { target = changed, phases = 1 }))
    assert.same({ 0x5F, 0x80, 0x1F, 0x60 }, bytes_of(ROWS, { target = "spectrum", phases = 1 }))
  end)

  it("name what is wrong with a layout or an option", function()
    local function message(options)
      options.target = "spectrum"
      return (select(2, phaseshift.bank(phaseshift.sprite(ROWS), options)))
    end
    assert.matches("its own place", message { layout = { pixel_bits = { { 7 }, { 7 } } } })
    assert.matches("mask cannot be 'both'", message { layout = { mask = "both" } })
    assert.matches("did you mean 'zigzag'", message { layout = { zigzig = true } })
    assert.matches("did you mean 'phases'", message { phase = 2 })
  end)
end)

describe("positions", function()
  it("split by rounding down", function()
    assert.same({ -1, 15 }, { phaseshift.split(-1, "amiga") })
    assert.same({ 1, 3 }, { phaseshift.split(19, "amiga") })
    assert.same({ -4096, 0 }, { phaseshift.split(-32768, "spectrum") })
    assert.same({ -1, 4 }, { phaseshift.split(-1, "spectrum", { phases = 2 }) })
  end)

  it("clip the padded footprint", function()
    assert.same({
      phase = 7,
      column = 0,
      row = 0,
      columns = 2,
      rows = 13,
      skip_columns = 1,
      skip_rows = 3,
      source_skip = 20,
      stride = 6,
    }, phaseshift.clip { target = "spectrum", x = -1, y = -3, width = 16, height = 16 })
    local cut =
      phaseshift.clip { target = "spectrum", x = 60, y = 40, width = 16, height = 16, clip = "8,8,64,40" }
    assert.same({ 7, 2, 8 }, { cut.column, cut.columns, cut.rows })
    assert.is_nil(phaseshift.clip { target = "spectrum", x = 256, y = 0, width = 16, height = 16 })
    assert.is_nil(phaseshift.clip { target = "spectrum", x = 0, y = -16, width = 16, height = 16 })
  end)

  it("may be logical, with the screen in the middle", function()
    local cut =
      phaseshift.clip { target = "spectrum", logical = true, x = 63, y = 81, width = 16, height = 16 }
    assert.same({ 6, 1, 2 }, { cut.phase, cut.skip_columns, cut.row })
  end)
end)

describe("convert", function()
  it("reports each sprite, and writes the same text as the command", function()
    local by_lua, by_command, steps = shell.temp_dir(), shell.temp_dir(), 0
    local function count()
      steps = steps + 1
    end
    local report = assert(phaseshift.convert {
      source = "examples/art",
      target = "amiga",
      output = by_lua,
      prefix = "game",
      progress = count,
    })
    command.check { "convert", "examples/art", "-t", "amiga", "-o", by_command, "--prefix", "game" }
    assert.equal("game_fish", report.sprites[1].label)
    assert.is_true(steps >= #report.sprites)
    assert.equal("", (shell.check { "diff", "-r", by_lua, by_command }))
  end)

  it("gives other options to the files that a rule matches", function()
    local art = command.folder { ["a.rows"] = "1111", ["big/b.rows"] = "1111", ["big/deep/c.rows"] = "1111" }
    local report = assert(phaseshift.convert {
      source = art,
      target = "spectrum",
      output = shell.temp_dir(),
      rules = {
        { match = "big/*", frame = "2x1" },
        { match = "big/**/c.*", prefix = "x" },
        { match = "b.rows", phases = 1 },
        { match = "z*" },
      },
    })
    local found = {}
    for index, sprite in ipairs(report.sprites) do
      found[index] = ("%s %d %d"):format(sprite.label, sprite.frame_count, sprite.size)
    end
    assert.same({ "a 1 48", "big_b 2 12", "x_big_deep_c 1 48" }, found)
    assert.equal(
      "phaseshift: warning: the rule 'z*' matches no file [unused-rule]",
      tostring(report.diagnostics[1])
    )
  end)
end)
