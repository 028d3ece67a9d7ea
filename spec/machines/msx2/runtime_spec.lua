local canvas = require("spec.support.canvas")
local cartridge = require("spec.machines.msx2.cartridge")
local command = require("spec.support.command")
local phaseshift = require("phaseshift")
local program = require("spec.support.program")
local renderer = require("phaseshift.renderer")
local rig = require("spec.machines.msx2.rig")
local rows = require("spec.support.rows")
local shell = require("spec.support.shell")

local function noise(width, height, seed)
  return rows.random { width = width, height = height, pens = 2, density = "noise", seed = seed }
end

local ART = noise(16, 16)

local function load(options)
  return rig.load { options = options, sprites = { { name = "ship", art = ART } } }
end

describe("the MSX2's runtime", function()
  it("sends the palette in the format of the VDP's register", function()
    local options = { palette = "#000000,#ff4900,#0024b6" }
    local built = rig.load { sprites = { { name = "ship", art = { ".1" }, options = options } } }
    built:call("ps_set_palette", { hl = built.symbols.ship_palette })
    assert.equal("\0\0\x70\2\5\1" .. ("\0"):rep(26), string.char(table.unpack(built.chip.palette)))
  end)

  it("keeps the frame rate that the BIOS chose", function()
    local built = load()
    assert.equal(0x80, built.chip.registers[9])
    built.core:poke(0xFFE8, "\x0A")
    built:call("ps_init")
    assert.equal(0x82, built.chip.registers[9])
  end)

  it("shows a page only after its last command and a frame wait, and then draws in the other", function()
    local built = load()
    for turn = 0, 2 do
      built:call("ship_draw", { hl = 0, de = 0 })
      assert.equal(turn % 2, built.chip.registers[39])
      built.chip.frame_waits = 0
      built:call("ps_swap")
      assert.is_true(built.chip.frame_waits > 0)
      assert.equal(0x1F + turn % 2 * 0x20, built.chip.registers[2])
    end
  end)

  it("clears the window, and copies it from the clean page that is named", function()
    local built = load { clip = "10,200,6,12" }
    local chip = built.chip
    local function check(name, value_of)
      built:call(name)
      assert.equal(3 * 12, #chip.written)
      for index, address in ipairs(chip.written) do
        assert.equal((200 + (index - 1) // 3) * 128 + 5 + (index - 1) % 3, address)
        assert.equal(value_of(address), chip.vram[address])
      end
    end
    for address = 0x8000, 0xFFFF do
      chip.vram[address] = address % 255 + 1
    end
    built:call("ps_set_background", { hl = built.symbols.ps_page_1 })
    check("ps_erase_window", function(address)
      return (address + 0x8000) % 255 + 1
    end)
    check("ps_clear", function()
      return 0
    end)
  end)

  it("restores nothing from a buffer of zeros", function()
    local built = load()
    built:call("ps_restore", { bc = rig.BUFFER })
    assert.same({}, built.chip.written)
  end)

  it("saves and restores in openMSX, and never too fast for it", function()
    local main = [[
 ld hl,-3
 ld de,120
 call ship_draw
 ld hl,2
 ld de,125
 ld bc,0xd000
 call ship_save
 ld hl,2
 ld de,125
 call ship_draw
 ld bc,0xd000
 call ps_restore]]
    local run, expected = cartridge(ART, "mask", main), canvas.new(256, 212, 0)
    expected:place(ART, -3, 120, { palette = { [0] = 0, 0xFFFFFF } })
    assert(canvas.compare(expected, run.picture))
    assert.equal(0, run.too_fast)
  end)

  for _, options in ipairs { { logical = true }, { blend = "stamp", clip = "8,8,64,64" } } do
    it("knows its sizes and its cycles for a " .. (options.blend or "mask"), function()
      local walk = program.sheet { noise(5, 3, 1), noise(5, 3, 2) }
      walk.offsets = { { x = 0, y = 0 }, { x = -9, y = 2 } }
      local sprites = { { name = "ship", art = ART }, { name = "walk", sprite = walk } }
      local built = rig.load { options = options, sprites = sprites, polls = 0 }
      for name, bank in pairs(built.banks) do
        local total, worst = 0, 0
        for index = 0, 2 * bank.frame_count - 1 do
          local cycles =
            built:call(name .. "_draw", { hl = 30 + index, de = 20, a = index // 2, iff = 1 }).cycles
          total, worst = total + cycles, math.max(worst, cycles)
        end
        local measured = { mean = total / (2 * bank.frame_count), worst = worst }
        assert.same(measured, renderer.of(bank.job, "table").cost(bank))
      end
      sprites[3] = { name = "wide", art = noise(300, 1) }
      program.check_sizes { options = options, sprites = sprites, origin = 0x4000 }
    end)
  end
end)

describe("the MSX2's hidden video RAM", function()
  local function convert(sizes, options)
    local files = {}
    for index, size in ipairs(sizes) do
      files[("s%d.rows"):format(index)] = table.concat(noise(size[1], size[2], index), "\n")
    end
    options.source, options.output = command.folder(files), shell.temp_dir() .. "/all.asm"
    options.target, options.draw = "msx2", "table"
    local report, message = phaseshift.convert(options)
    local places = {}
    for x, line in (report and shell.read(options.output) or ""):gmatch("_strips:%s+defw (%d+),(%d+)") do
      places[#places + 1] = x .. "," .. line
    end
    return report and table.concat(places, " ") or message
  end
  local SIZES = { { 101, 20 }, { 150, 200 }, { 6, 100 } }

  it("is shared by a batch, to its last line", function()
    assert.equal("0,724 102,724 0,924", convert(SIZES, {}))
  end)

  it("is filled from --tile-base, or by every sprite in turn with --overlay", function()
    assert.equal("0,468 102,468 0,668", convert(SIZES, { tile_base = 468 }))
    assert.equal("0,724 0,724 0,724", convert(SIZES, { overlay = true }))
    assert.matches("from 468 to 1023", convert(SIZES, { tile_base = 467 }))
  end)

  it("holds equal pictures once, though --bank-size builds a sprite twice", function()
    local output = shell.temp_dir() .. "/all.asm"
    local options = { source = program.noise_file(3, 128, 100), frame = "128x100", output = output }
    options.target, options.draw, options.bank_size = "msx2", "table", 8192
    local texts = {}
    for index, file in ipairs(assert(phaseshift.convert(options)).outputs) do
      texts[index] = shell.read(file.path):match("_strips:%s+defw (%d+,%d+)") or ""
    end
    assert.matches("0,724 128,724 0,824", table.concat(texts, " "))
  end)

  it("refuses too much, with the numbers", function()
    local message = convert(SIZES, { tile_base = 725 })
    assert.matches("s3.rows.*lines 925 to 1024 of video RAM, which ends at line 1023", message)
  end)

  it("leaves pen 0 to the art only where no sprite can be masked", function()
    local function first_byte(options)
      options.target = "msx2"
      return assert(phaseshift.bank(phaseshift.sprite { "01.." }, options)):bytes():byte()
    end
    assert.same({ 0x21, 0x01 }, { first_byte {}, first_byte { blend = "stamp" } })
  end)
end)
