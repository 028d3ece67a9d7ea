-- Choosing, changing and supplying a dialect.
local command = require("spec.support.command")
local phaseshift = require("phaseshift")
local toolchains = require("spec.support.toolchains")

local function convert(files, options)
  local folder = command.folder(files)
  options.source, options.output = folder, folder .. "/out.s"
  return phaseshift.convert(options)
end

local function assert_refused(wanted, result, message)
  assert.is_nil(result)
  assert.matches(wanted, message, 1, true)
end

describe("a script's dialect", function()
  local function assembly(assembler)
    local bank =
      phaseshift.bank(phaseshift.sprite { "1." }, { target = "spectrum", prefix = "dot", phases = 1 })
    return bank:assembly { assembler = assembler }
  end

  it("lists its changes from the default, as formats or functions", function()
    local text = assembly {
      byte = "DB",
      comment = "* %s",
      label = function(name)
        return name:upper()
      end,
    }
    assert.matches("^%* Made by", text)
    assert.matches("\nDOT_PHASE_0\n    DB 127,128\n", text, 1, true)
    assert.matches("\ndot_width equ 2\n", text, 1, true)
  end)

  it("may start from another, and drop a field of it", function()
    assert.matches(".globl dot_phase_0", assembly { base = "sdas" }, 1, true)
    local text = assembly { base = "sdas", export = false, import = false }
    assert.matches(".db 127,128", text, 1, true)
    assert.is_nil(text:find("globl"))
    assert.matches(".globl dot_phase_0", assembly("sdas"), 1, true)
  end)

  it("is told the nearest name for a field or a base that does not exist", function()
    local files = { ["a.rows"] = "1.\n" }
    assert_refused("pointer", convert(files, { target = "spectrum", assembler = { pionter = "dw" } }))
    assert_refused("sjasmplus", convert(files, { target = "spectrum", assembler = { base = "sjasm" } }))
  end)
end)

describe("labels", function()
  local files = { ["a/Ship.rows"] = "1.\n", ["a_ship.rows"] = ".1\n" }

  it("that differ only in case are refused where the assembler folds it", function()
    assert_refused("upper from lower", convert(files, { target = "spectrum", assembler = "rasm" }))
    assert_refused("upper from lower", convert(files, { target = "bbc", assembler = "64tass" }))
  end)

  for _, cpu in ipairs(toolchains.cpus) do
    for _, toolchain in ipairs(toolchains.of(cpu)) do
      toolchain:test({ it = it, pending = pending }, "folds case only if its table says so", function()
        local built = pcall(
          toolchain.include,
          toolchain,
          {},
          { before = "a_Ship:\n.byte 1\na_ship:\n.byte 2" }
        )
        assert.equal(not toolchain.dialect.folds_case, built)
      end)
    end
  end

  it("that 64tass would take for local ones are refused", function()
    assert_refused("--prefix", convert({ ["_a.rows"] = "1.\n" }, { target = "bbc", assembler = "64tass" }))
  end)
end)

describe("--section", function()
  local files = { ["a.rows"] = "1.\n" }

  it("needs a linker, and a name that stays a name", function()
    assert_refused("has no linker", convert(files, { target = "spectrum", section = "A" }))
    assert_refused("is not a name", convert(files, { target = "bbc", assembler = "ca65", section = 'A"' }))
    assert_refused("ROMX", convert(files, { target = "gb", section = "ROMY" }))
  end)

  local vasm = toolchains.of("m68000")[2]
  vasm:test({ it = it, pending = pending }, "puts an Amiga object in a chip hunk", function()
    local shell = require("spec.support.shell")
    local folder = command.folder(files)
    command.check({ "convert", "a.rows", "-t", "amiga", "--section", "art", "-o", "a.s" }, { cwd = folder })
    shell.check("vasmm68k_mot -Fhunk -o a.o a.s", { cwd = folder })
    local object = shell.read(folder .. "/a.o")
    assert.truthy(object:find("art\0\x40\0\x03\xE9", 1, true))
    assert.truthy(object:find("a_phase_table", 1, true))
  end)
end)

describe("--define", function()
  local function runtime(define)
    return phaseshift.runtime { target = "bbc", draw = "table", define = define }
  end

  it("takes the place of a default", function()
    local acme = select(2, toolchains.of("mos6502"))
    for _, define in ipairs { "ps_zero_page=$50, ps_ram=0x900", { ps_zero_page = 0x50, ps_ram = "&900" } } do
      local symbols = acme:include({ assert(runtime(define)).text }).symbols
      assert.same({ 0x50, 0x900 }, { symbols.ps_x, symbols.ps_ram })
    end
  end)

  it("refuses what the runtime does not leave open", function()
    assert_refused("does not take", runtime("ps_rom=1"))
    assert_refused("does not take", runtime("ps_x=1"))
    assert_refused("NAME=N", runtime("ps_ram"))
    assert_refused("whole number", runtime("ps_ram=1;nop"))
  end)
end)
