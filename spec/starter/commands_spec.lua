local command = require("spec.support.command")
local phaseshift = require("phaseshift")
local project = require("spec.starter.project")
local shell = require("spec.support.shell")

describe("init", function()
  it("makes a project in which make redoes only what has changed", function()
    local folder = project.new("sms")
    assert.same({ "build/runtime.asm", "build/sprites.asm", "build/game.sms" }, project.make(folder))
    assert.same({}, project.make(folder))
    local first = shell.read(folder .. "/build/game.sms")

    project.edit(folder .. "/main.asm", "ld bc,1\n", "ld bc,2\n")
    assert.same({ "build/game.sms" }, project.make(folder))
    assert.are_not.equal(first, shell.read(folder .. "/build/game.sms"))

    shell.write(folder .. "/art/shot.rows", ".1.\n111\n")
    assert.same({ "build/sprites.asm", "build/game.sms" }, project.make(folder))
    assert.matches("shot_draw:", shell.read(folder .. "/build/sprites.asm"), 1, true)

    shell.check({ "touch", "art/hero.gif" }, { cwd = folder })
    project.make(folder)
    assert.same({}, project.make(folder))
  end)

  it("makes a project that builds without make, in every mode, from other art", function()
    for _, target in ipairs(phaseshift.targets()) do
      for _, mode in ipairs(phaseshift.target(target).modes or { {} }) do
        local folder = shell.temp_dir()
        assert(phaseshift.init { target = target, mode = mode.mode, folder = folder })
        assert(os.remove(folder .. "/art/hero.gif"))
        shell.write(folder .. "/art/hero.rows", ".11.\n1111\n") -- with one frame
        assert.equal("", (command.check({ "run", "build.lua" }, { cwd = folder })))
        assert.matches("build/game%.", table.concat(command.tree(folder), " "))
      end
    end
  end)

  it("makes the same program with each assembler that it can run", function()
    local builders = require("phaseshift.gallery.builders")
    for target, game in pairs { sms = "sms", nes = "nes", gb = "gb", amiga = "exe" } do
      local first
      for name, builder in pairs(builders[phaseshift.target(target).cpu]) do
        local folder = shell.temp_dir()
        local report, message = phaseshift.init { target = target, assembler = name, folder = folder }
        if not report then
          assert.matches("init cannot run " .. name, message, 1, true)
        elseif shell.on_path(builder.commands[1]:match("%S+")) then
          command.check({ "run", "build.lua" }, { cwd = folder })
          local bytes = shell.read(folder .. "/build/game." .. game)
          first = first or bytes
          assert.is_true(first == bytes, name)
        end
      end
    end
  end)

  it("writes nothing if one of its files is there", function()
    local folder = command.folder { Makefile = "mine", ["notes.txt"] = "" }
    local status, _, message = command.run { "init", "-t", "gb", folder }
    assert.equal(1, status)
    assert.matches("Makefile: error: this is there already", message, 1, true)
    assert.same({ "Makefile", "notes.txt" }, command.tree(folder))
    assert.equal("mine", shell.read(folder .. "/Makefile"))
  end)
end)

describe("pack", function()
  local function pack(name, bytes, options)
    local folder = command.folder { [name] = bytes }
    options.program, options.output = folder .. "/" .. name, folder .. "/" .. options.output
    local report, message = phaseshift.pack(options)
    return report and shell.read(options.output), message
  end

  it("gives source and its binary the same container", function()
    local source = "    org $9000\ngame_origin:\n    jr game_origin\n"
    local snapshot = assert(pack("a.asm", source, { target = "spectrum", output = "a.sna" }))
    assert.equal("\x00\x90\x18\xFE", snapshot:sub(27 + 0x5000 - 1, 27 + 0x5002))
    assert.equal(
      snapshot,
      pack("a.bin", "\x18\xFE", { target = "spectrum", output = "a.sna", address = 0x9000 })
    )
  end)

  it("keeps a Game Boy program's interrupt vectors", function()
    local program = ("\0"):rep(0x40) .. "\xD9" .. ("\0"):rep(0x200)
    assert.equal(0xD9, pack("a.bin", program, { target = "gb", output = "a.gb", address = 0 }):byte(0x41))
  end)

  it("refuses a program that overflows, on every machine", function()
    for _, target in ipairs(phaseshift.targets()) do
      local job = require("phaseshift.job").new({ target = target }, "pack")
      local starter, show = require("phaseshift.starter.main").write(job)
      for extension in pairs(starter.file.address and show.gallery.containers or {}) do
        local options = { target = target, output = "a." .. extension, address = starter.file.address }
        assert.matches("has room for", select(2, pack("a.bin", ("\0"):rep(0x10001), options)), 1, true)
      end
    end
  end)

  for cause, case in pairs {
    ["line 2 of file"] = { "a.asm", " nop\n oops 1\n", { target = "spectrum", output = "a.tap" } },
    ["nothing says where it lies"] = { "a.bin", "\0", { target = "cpc", output = "a.dsk" } },
    ["not the --address"] = {
      "a.asm",
      " org 512\ngame_origin: nop\n",
      { target = "cpc", output = "a.dsk", address = 1024 },
    },
    ["begins from 0x5E00"] = { "a.bin", "\0", { target = "spectrum", output = "a.tap", address = 0x4000 } },
    ["begins at 0x0801"] = { "a.bin", "\0", { target = "c64", output = "a.prg", address = 0xC000 } },
    ["the label game_nmi"] = { "a.bin", "\0", { target = "nes", output = "a.nes", address = 0x8000 } },
    ["how to relocate it"] = { "a.bin", "\0\0", { target = "amiga", output = "a.exe" } },
    ["not assembly source"] = { "a.rom", "\0", { target = "msx1", output = "b.rom" } },
    ["is empty"] = { "a.bin", "", { target = "gb", output = "a.gb", address = 0 } },
    ["use .sna or .tap"] = { "a.bin", "\0", { target = "spectrum", output = "a.dsk" } },
    ["replace a source file"] = {
      "a.tap",
      " org 32768\ngame_origin: nop\n",
      { target = "spectrum", output = "a.tap" },
    },
  } do
    it("says: " .. cause, function()
      assert.matches(cause, select(2, pack(table.unpack(case))), 1, true)
    end)
  end
end)
