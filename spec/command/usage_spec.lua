local command = require("spec.support.command")
local shell = require("spec.support.shell")

describe("bad usage", function()
  for line, expected in pairs {
    ["convrt"] = "did you mean 'convert'",
    ["convert"] = "missing argument",
    ["convert a.rows -o o"] = "no machine was named",
    ["convert a.rows -t bbc"] = "no output was named",
    ["convert a.rows -o o -t spectum"] = "did you mean 'spectrum'",
    ["convert a.rows -o o -t GameBoy"] = "did you mean 'gb'",
    ["convert a.rows -o o -t amstrad"] = "did you mean 'cpc'",
    ["convert a.rows -o o -t next --mask-nesting line"] = "--mask-nesting has no meaning for next",
    ["convert a.rows -o o -t msx2 --tile-base 800"] = "--tile-base has no meaning for msx2",
    ["convert a.rows -o o -t ../spectrum"] = "unknown target",
    ["convert a.rows -o o -t bbc --phase 2"] = "did you mean '--phases'",
    ["convert a.rows -o o -t bbc --phases 16"] = "power of two up to 8",
    ["convert a.rows -o o -t bbc --phases two"] = "whole number",
    ["convert a.rows -o o -t bbc --assembler acne"] = "did you mean 'acme'",
    ["convert a.rows -o o -t bbc --prefix 1up"] = "not an identifier",
    ["convert a.rows -o o -t bbc --frame 16"] = "takes WxH",
    ["convert a.rows -o o -t bbc --clip 4,0,16,16"] = "multiples of 8",
    ["convert a.rows -o o -t bbc --clip 0,0,328,16"] = "leaves the 320x256 screen",
    ["convert a.rows -o o -t bbc --play"] = "--play has no meaning for convert",
    ["convert a.rows -o o -t bbc --logical"] = "--logical has no meaning for bbc",
    ["convert a.rows -o o -t spectrum --mode 4"] = "--mode has no meaning for spectrum",
    ["convert a.rows -o o -t cpc --logical"] = "--logical has no effect without --draw",
    ["convert a.rows -o o -t cpc --behind"] = "--behind has no effect without --draw",
    ["convert a.rows -o o -t spectrum --attribute 7"] = "--attribute has no effect without --draw",
    ["convert a.rows -o o -t nes --clip 8,8,64,64"] = "--clip has no effect without --draw",
    ["convert a.rows -o o -t cpc --draw fast --kinds table"] = "--kinds has no effect without --draw auto",
    ["convert a.rows -o o -t cpc --draw fast --origin 256"] = "--origin has no effect without --budget",
    ["convert a.rows -o o -t nes --draw fast --erase fast"] = "--erase has no meaning for nes",
    ["runtime -o o.bin -t cpc --draw table"] = "bin has no meaning for runtime",
    ["runtime -o o/ -t cpc --draw table"] = "--output names a folder",
    ["run"] = "missing argument 'script'",
    ["convert a.rows -o o.bin -t bbc --assembler acme"] = "no meaning for --format bin",
  } do
    it("exits 2 for " .. line, function()
      local folder = command.folder { ["a.rows"] = "1." }
      local status, output, errors = shell.run(shell.quote(command.path) .. " " .. line, { cwd = folder })
      assert.same({ 2, "" }, { status, output })
      assert.matches(expected, errors, 1, true)
      assert.same({ "a.rows" }, command.tree(folder))
    end)
  end
end)

describe("help", function()
  it("lists the commands, and each command's options", function()
    assert.matches("convert.*runtime.*run.*targets", (command.check { "--help" }))
    assert.matches("%-%-prefix NAME.*%-%-frame WxH.*Example", (command.check { "convert", "--help" }))
    assert.matches("^phaseshift %d", (command.check { "--version" }))
    assert.equal(2, (command.run {}))
  end)

  it("lists the machines", function()
    assert.matches("amiga.*vasm.*bbc.*mode 4 +320x256.*spectrum.*pasmo", (command.check { "targets" }))
  end)
end)

describe("run", function()
  it("gives a script the module, its neighbours and its arguments", function()
    local folder = command.folder {
      ["tools/build.lua"] = '\239\187\191#!/bin/lua\r\nprint(require "near", arg[1], '
        .. 'select(2, ...), require("phaseshift").split(-1, "amiga"))',
      ["tools/near.lua"] = 'return "near"',
    }
    assert.equal(
      "near\t--help\t-x\t-1\t15\n",
      (command.check({ "run", "tools/build.lua", "--help", "-x" }, { cwd = folder }))
    )
  end)

  it("reports a script's error with no traceback", function()
    local folder = command.folder { ["build.lua"] = 'error("no good")' }
    assert.same(
      { 1, "", "build.lua:1: no good\n" },
      { command.run({ "run", "build.lua" }, { cwd = folder }) }
    )
  end)
end)

describe("the manual page and completions", function()
  it("format without a warning, and describe the options", function()
    local page, warnings = shell.check("groff -man -ww -Tascii -P-cbu", { stdin = command.check { "man" } })
    assert.equal("", warnings)
    assert.matches(
      "convert SOURCE.*%-t, %-%-system, %-%-target TARGET.*%-%-bank%-size BYTES.*EXIT STATUS",
      page
    )
  end)

  it("complete commands, options and machines in bash", function()
    local function complete(...)
      local script = '\nCOMP_WORDS=(phaseshift "$@"); COMP_CWORD=$#; _phaseshift; echo "${COMPREPLY[@]}"'
      return (shell.check { "bash", "-c", command.check { "completion", "bash" } .. script, "bash", ... })
    end
    assert.equal("gallery\n", complete("ga"))
    assert.equal("--bank-size\n", complete("convert", "--bank"))
    assert.equal("spectrum\n", complete("convert", "-t", "spe"))
    assert.matches("^#compdef phaseshift", (command.check { "completion", "zsh" }))
    assert.matches("complete %-c phaseshift", (command.check { "completion", "fish" }))
  end)
end)
