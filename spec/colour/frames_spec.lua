local assemble = require("spec.support.assemble")
local command = require("spec.support.command")
local phaseshift = require("phaseshift")
local support = require("spec.colour.support")

---A sprite whose frames stand side by side in the rows.
local function sheet(rows, frame, fields)
  local folder = command.folder { ["s.rows"] = table.concat(rows, "\n") }
  local sprite = assert(phaseshift.load(folder .. "/s.rows", { frame = frame }))
  for name, value in pairs(fields or {}) do
    sprite[name] = value
  end
  return sprite
end

local function bank_of(sprite, options)
  options.target = options.target or "spectrum"
  return assert(phaseshift.bank(sprite, options))
end

---A frame's opaque pixels, by their place from the origin.
local function drawn(bank, frame, flip)
  local pixels, left, top = {}, bank:offset(frame)
  for y = 0, bank.height - 1 do
    for x = 0, bank.width - 1 do
      pixels[("%d,%d"):format(
        (flip or ""):find("x") and 0 - left - x or left + x,
        (flip or ""):find("y") and 0 - top - y or top + y
      )] =
        bank.pens:pen(frame, x, y)
    end
  end
  return pixels
end

local function assembled(bank)
  local program =
    assemble[bank.job.machine.cpu == "z80" and "pasmo" or "acme"](bank:assembly(), { origin = 0x4000 })
  assert.equal(bank.size, #program.bytes)
  function program.read(address, count)
    address = (program.symbols[address] or address) - program.origin
    return program.bytes:sub(address + 1, address + count)
  end
  function program.words(address, count)
    local words = {}
    for low, high in program.read(address, 2 * count):gmatch("(.)(.)") do
      words[#words + 1] = low:byte() + 256 * high:byte()
    end
    return words
  end
  return program
end

describe("--mirror and --trim", function()
  it("add flipped frames after the others", function()
    local bank = bank_of(sheet({ "10.", "..." }, "3x2"), { mirror = "xy" })
    assert.same({ ["2,0"] = 1, ["1,0"] = 0 }, drawn(bank, 1))
    assert.same({ ["0,1"] = 1, ["1,1"] = 0 }, drawn(bank, 2))
    assert.same({ ["2,1"] = 1, ["1,1"] = 0 }, drawn(bank, 3))
    local symbols = assembled(bank).symbols
    assert.same({ 1, 2, 3 }, { symbols.s_mirror_x, symbols.s_mirror_y, symbols.s_mirror_xy })
  end)

  it("cut to the largest frame, and keep empty frames", function()
    local bank = bank_of(sheet({ "............", ".11........1", "...........1" }, "4x3"), { trim = true })
    assert.same({ 2, 2, 3 }, { bank.width, bank.height, bank.frame_count })
    assert.same({ 1, 1, 0, 0, 3, 1 }, assembled(bank).words("s_offsets", 6))
  end)

  it("leave every pixel where it was from the pivot, and cut whole steps of --phases", function()
    local random = support.random(3)
    for _ = 1, 25 do
      local rows, offsets = {}, {}
      for y = 1, 5 do
        rows[y] = ("."):rep(39):gsub(".", function()
          return random(20) == 0 and tostring(random(2)) or nil
        end)
      end
      for frame = 1, 3 do
        offsets[frame] = { x = 0 - random(13), y = 0 - random(5) }
      end
      local sprite = sheet(rows, "13x5", { offsets = offsets })
      local plain, changed = bank_of(sprite, {}), bank_of(sprite, { mirror = "xy", trim = true, phases = 2 })
      for frame = 0, 2 do
        for set, flip in ipairs { "", "x", "y", "xy" } do
          assert.same(drawn(plain, frame, flip), drawn(changed, frame + 3 * (set - 1)))
        end
        assert.equal(0, (changed:offset(frame) - plain:offset(frame)) % 4)
      end
    end
  end)
end)

describe("--share", function()
  for _, options in ipairs { { target = "spectrum" }, { target = "bbc", mask_nesting = "block" } } do
    it(
      "stores equal frames and phases once, and every pointer finds its bytes, on the " .. options.target,
      function()
        local sprite = sheet({ "10..10...10....." }, "4x1")
        local plain = bank_of(sprite, options)
        options.share = true
        local bank = bank_of(sprite, options)
        local program, parts = assembled(bank), options.mask_nesting and 2 or 1
        -- Frame 1 is frame 0; frame 2 is frame 0 a pixel on, so it adds one phase; the empty frame has one.
        assert.equal((8 + 1 + 1) * 4 + 3 * 8 * 2 * parts + 4 * 2, bank.size)
        local found = {}
        for frame, phases in ipairs(program.words("s_frames", 4)) do
          assert.equal(program.symbols[("s_%d_phase_table"):format(frame - 1)], phases)
          for _, pointer in ipairs(program.words(phases, 8 * parts)) do
            found[#found + 1] = program.read(pointer, options.mask_nesting and 2 or 4)
          end
        end
        assert.equal(plain:bytes(), table.concat(found))
        assert.truthy(program.symbols[parts == 2 and "s_1_phase_7_image" or "s_1_phase_7"])
      end
    )
  end

  it("is refused for --format bin, which has no pointers", function()
    local folder = command.folder { ["a.rows"] = ".1" }
    local _, message =
      phaseshift.convert { source = folder, target = "spectrum", share = true, output = folder .. "/a.bin" }
    assert.matches("--share has no meaning for --format bin", message, 1, true)
  end)
end)

describe("tags", function()
  local function tagged(tags, options)
    return bank_of(
      sheet({ "1.1.1.1." }, "2x1", { tags = tags, durations = { 5, 100, 300, 1000 } }),
      options or {}
    )
  end

  it("list frames in the order of play", function()
    for _, case in ipairs {
      { "forward", 3, { 1, 2, 3 }, 3 },
      { "reverse", 0, { 3, 2, 1 }, 0 },
      { "pingpong", 0, { 1, 2, 3, 2 }, 0 },
      { "pingpong_reverse", 0, { 3, 2, 1, 2 }, 0 },
      { "pingpong", 3, { 1, 2, 3, 2, 1, 2, 3 }, 1 },
    } do
      local tag =
        tagged({ { name = "a", first = 1, last = 3, direction = case[1], repeats = case[2] } }).tags[1]
      assert.same({ case[3], case[4] }, { tag.frames, tag.repeats })
    end
  end)

  it("become tables with durations, for flipped frames too", function()
    local walk = { { name = "walk", first = 0, last = 2, direction = "reverse", repeats = 0 } }
    local program = assembled(tagged(walk, { mirror = "x" }))
    assert.equal(3, program.symbols.s_tag_walk_length)
    assert.equal("\2\1\0", program.read("s_tag_walk_frames", 3))
    assert.equal("\6\5\4", program.read("s_tag_walk_mirror_x_frames", 3))
    assert.same({ 300, 100, 5 }, program.words("s_tag_walk_mirror_x_durations", 3))
    assert.same({ 1, 5, 15, 50 }, assembled(tagged(walk, { tick_rate = 50 })).words("s_durations", 4))
  end)

  it("count in the size of a bank with draw entries", function()
    local coin = assert(phaseshift.load("examples/colour/coin.gif"))
    coin.tags = { { name = "spin", first = 0, last = 2, direction = "pingpong", repeats = 0 } }
    for _, draw in ipairs { "table", "fast" } do
      local options = { target = "bbc", mode = "5", draw = draw, trim = true, share = true, mirror = "x" }
      local bank = bank_of(coin, options)
      local runtime = assert(phaseshift.runtime { target = "bbc", mode = "5", draw = draw }).text
      local program =
        assemble.acme(runtime .. "bank_begin\n" .. bank:assembly() .. "bank_end\n", { origin = 0x1000 })
      assert.equal(bank.size + bank.extras[1].size, program.symbols.bank_end - program.symbols.bank_begin)
      assert.equal(2 * #coin.tags, #bank.tags)
      assert.truthy(program.symbols[bank.tags[1].label .. "_durations"])
    end
  end)

  it("may have any name, and the same name twice", function()
    local tags, labels = {}, {}
    for index, name in ipairs { "Run", "run", "run_2", 'a"\n org 0;%s', "\195\169", "" } do
      tags[index] = { name = name, first = 0, last = 0, direction = "pingpong", repeats = 0 }
    end
    local bank = tagged(tags)
    assembled(bank)
    for index, tag in ipairs(bank.tags) do
      labels[index] = tag.label:sub(7)
    end
    assert.same({ "Run", "run_2", "run_2_2", "a_org_0_s", "xc3a9", "" }, labels)
  end)
end)
