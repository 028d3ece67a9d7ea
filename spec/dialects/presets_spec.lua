-- Each preset, read back in the way that its library's routine walks the bytes.
local phaseshift = require("phaseshift")
local program = require("spec.support.program")
local rows = require("spec.support.rows")
local toolchains = require("spec.support.toolchains")

local function art(width, height, seed)
  return rows.random { width = width, height = height, pens = 2, density = "noise", seed = seed or 1 }
end

local function pen_at(frame, x, y)
  return x < #frame[1] and y >= 0 and y < #frame and rows.pen(frame, x, y) or nil
end

local function build(frames, options)
  options.prefix = "it"
  local bank = assert(phaseshift.bank(program.sheet(frames), options))
  local _, reference = toolchains.of(bank.job.machine.cpu)
  local built = reference:include({ bank:assembly { assembler = reference.name } }, { before = "the_start:" })
  local symbols = built.symbols
  assert.equal(bank.size, symbols.it_assets_end - symbols.it_assets_begin)
  return symbols,
    function(address, bit)
      return built.bytes:byte(address - symbols.the_start + 1) >> bit & 1
    end
end

describe("--preset", function()
  it("sp1 gives columns of mask and graphic, with a clear cell above and below", function()
    local frames = { art(13, 11, 1), art(13, 11, 2) }
    local symbols, bit = build(frames, { target = "spectrum", preset = "sp1" })
    assert.same({ 2, 3, 48 }, { symbols.it_columns, symbols.it_rows, symbols.it_column_size })
    for number, frame in ipairs(frames) do
      for x = 0, 15 do
        for y = -7, 23 do
          local address = symbols[("it_%d_graphic"):format(number - 1)] + x // 8 * 48 + 2 * y
          local pen = pen_at(frame, x, y)
          assert.same({ pen and 0 or 1, pen or 0 }, { bit(address, 7 - x % 8), bit(address + 1, 7 - x % 8) })
        end
      end
    end
  end)

  it("sp1 gives one byte a row for the blends that have no mask", function()
    local bank =
      phaseshift.bank(phaseshift.sprite { "1.1" }, { target = "spectrum", preset = "sp1", blend = "xor" })
    assert.equal(("\0"):rep(8) .. "\160" .. ("\0"):rep(15), bank:bytes())
  end)

  -- In the CPC's mode 1, a pen's bit 0 is in the high nibble.
  it("cpctelera gives rows of mask and colour bytes", function()
    local frame = art(10, 5)
    local symbols, bit = build({ frame }, { target = "cpc", preset = "cpctelera" })
    assert.equal(3, symbols.it_columns)
    for y = 0, 4 do
      for x = 0, 11 do
        local address, pen = symbols.it_phase_0 + 2 * (y * 3 + x // 4), pen_at(frame, x, y)
        assert.same({ pen and 0 or 1, pen or 0 }, { bit(address, 3 - x % 4), bit(address + 1, 7 - x % 4) })
      end
    end
  end)

  for preset, layout in pairs {
    ["cpctelera-solid"] = { columns = 3, lines = "01234567" },
    ["cpctelera-gray"] = { columns = 2, lines = "01326754" },
    ["cpctelera-zigzag"] = { columns = 4, lines = "01326754", zigzag = true },
  } do
    it(preset .. " gives the lines " .. layout.lines, function()
      local frame = art(4 * layout.columns, 8)
      local symbols, bit = build({ frame }, { target = "cpc", preset = preset })
      for line = 0, 7 do
        for x = 0, 4 * layout.columns - 1 do
          local column = layout.zigzag and line % 2 == 1 and layout.columns - 1 - x // 4 or x // 4
          local pen = pen_at(frame, x, tonumber(layout.lines:sub(line + 1, line + 1)))
          assert.equal(pen or 0, bit(symbols.it_phase_0 + line * layout.columns + column, 7 - x % 4))
        end
      end
    end)
  end

  it("ace gives interleaved planes, and a mask with a copy of each row for each plane", function()
    local frame = art(20, 5)
    local symbols, bit = build({ frame }, { target = "amiga", planes = 3, preset = "ace" })
    assert.equal(2, symbols.it_columns)
    for line = 0, 5 * 3 - 1 do
      for x = 0, 31 do
        local offset, pen = line * 4 + x // 8, pen_at(frame, x, line // 3)
        assert.equal(pen and 1 or 0, bit(symbols.it_phase_0_mask + offset, 7 - x % 8))
        assert.equal((pen or 0) >> line % 3 & 1, bit(symbols.it_phase_0_image + offset, 7 - x % 8))
      end
    end
  end)

  for message, options in pairs {
    ["is for --target spectrum"] = { target = "bbc", preset = "sp1" },
    ["with this --phases"] = { target = "spectrum", preset = "sp1", phases = 2 },
    ["with this --mask"] = { target = "amiga", preset = "ace", mask = "keep" },
    ["with this --draw"] = { target = "amiga", preset = "ace", draw = "table" },
    ["--frame 8x8"] = { target = "cpc", preset = "cpctelera-gray" },
    cpctelera = { target = "cpc", preset = "cpctelra" },
  } do
    it("refuses with " .. message, function()
      local bank, fault = phaseshift.bank(phaseshift.sprite { "1." }, options)
      assert.is_nil(bank)
      assert.matches(message, fault, 1, true)
    end)
  end
end)
