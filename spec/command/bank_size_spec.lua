local assemble = require("spec.support.assemble")
local command = require("spec.support.command")
local shell = require("spec.support.shell")

local function convert(folder, target, output, ...)
  return command.run {
    "convert",
    "examples/art/fish.png",
    "--frame",
    "5x13",
    "-t",
    target,
    "-o",
    folder .. "/" .. output,
    ...,
  }
end

-- Each frame's bank and offset, read from the assembled index.
local function places(assembler, file, label)
  local index = assembler(shell.read(file), { origin = 0x2000 })
  local found = {}
  for frame = 0, index.symbols[label .. "_frame_count"] - 1 do
    local offset = ("<I2"):unpack(
      index.bytes,
      index.symbols[label .. "_bank_offsets"] - 0x2000 + 2 * frame + 1
    )
    found[frame + 1] = { index.bytes:byte(index.symbols[label .. "_banks"] - 0x2000 + frame + 1), offset }
  end
  return found
end

describe("--bank-size", function()
  local FRAME = 416

  it("splits plain bytes between frames, and indexes each", function()
    local folder = shell.temp_dir()
    convert(folder, "spectrum", "whole.bin")
    assert.equal(0, (convert(folder, "spectrum", "fish.bin", "--bank-size", "1300")))
    assert.same({ "fish.bank0.bin", "fish.bank1.bin", "fish.index.asm", "whole.bin" }, command.tree(folder))
    local found = places(assemble.pasmo, folder .. "/fish.index.asm", "fish")
    assert.same({ { 0, 0 }, { 0, FRAME }, { 0, 2 * FRAME }, { 1, 0 } }, found)
    assert.equal(
      shell.read(folder .. "/whole.bin"),
      shell.read(folder .. "/fish.bank0.bin") .. shell.read(folder .. "/fish.bank1.bin")
    )
  end)

  it("makes banks of assembly that stand alone, and whose directories lead to each frame", function()
    local folder = shell.temp_dir()
    convert(folder, "bbc", "whole.bin")
    assert.equal(0, (convert(folder, "bbc", "out", "--bank-size", "1K")))
    local frames = {}
    for frame, place in ipairs(places(assemble.acme, folder .. "/out/index.asm", "fish")) do
      local bytes =
        assemble.acme(shell.read(("%s/out/bank%d.asm"):format(folder, place[1])), { origin = 0x8000 }).bytes
      assert.is_true(#bytes <= 1024)
      local phase_table = ("<I2"):unpack(bytes, place[2] + 1) - 0x8000
      local data = ("<I2"):unpack(bytes, phase_table + 1) - 0x8000
      frames[frame] = bytes:sub(data + 1, data + FRAME)
    end
    assert.equal(shell.read(folder .. "/whole.bin"), table.concat(frames))
  end)

  it("keeps a sprite whole where it fits, and points at its draw entries", function()
    local folder = shell.temp_dir()
    assert.equal(0, (convert(folder, "bbc", "fish.asm", "--bank-size", "16K", "--draw", "table")))
    local source = command.check { "runtime", "-t", "bbc", "--draw", "table" } .. "memory_bank:\n"
    local program = assemble.acme(
      source .. shell.read(folder .. "/fish.bank0.asm") .. shell.read(folder .. "/fish.asm"),
      { origin = 0x2000 }
    )
    local symbols = program.symbols
    assert.same({ 0, true }, { symbols.fish_bank, symbols.fish_draw ~= nil })
    assert.equal(symbols.fish_3_draw, (("<I2"):unpack(program.bytes, symbols.memory_bank - 0x2000 + 7)))
  end)

  it("gives a frame the pens that it has in the whole sprite", function()
    local folder = shell.temp_dir()
    shell.check(
      "convert -size 2x1 xc:none -fill white -draw 'point 0,0' a.png"
        .. " && convert -size 2x1 xc:none -fill blue -draw 'point 0,0' b.png"
        .. " && convert a.png b.png +append PNG32:two.png",
      { cwd = folder }
    )
    command.check({
      "convert",
      "two.png",
      "--frame",
      "2x1",
      "-t",
      "spectrum",
      "--phases",
      "1",
      "-o",
      "two.bin",
      "--bank-size",
      "16",
    }, { cwd = folder })
    assert.equal("\127\128\127\0", shell.read(folder .. "/two.bank0.bin"))
  end)

  it("refuses a frame that is larger than a bank, with both sizes, and writes nothing", function()
    local folder = shell.temp_dir()
    local status, _, errors = convert(folder, "spectrum", "fish.bin", "--bank-size", "400")
    assert.equal(1, status)
    assert.matches("fish_0 takes 416 bytes, but a bank holds 400 bytes", errors)
    assert.same({}, command.tree(folder))
  end)
end)
