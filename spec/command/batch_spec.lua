local command = require("spec.support.command")
local lfs = require("lfs")
local shell = require("spec.support.shell")

local GOOD = ".1\n10\n"

local function convert(folder, ...)
  return command.run({ "convert", "art", "-t", "spectrum", ... }, { cwd = folder })
end

describe("a batch", function()
  it("mirrors the source folder in order, and passes over what is not art", function()
    local folder = command.folder {
      ["art/b.rows"] = GOOD,
      ["art/a/Z.ROWS"] = GOOD,
      ["art/c.json"] = '[".1", "10"]',
      ["art/notes.txt"] = "text",
      ["art/._b.rows"] = "\0\5",
      ["art/package.json"] = '{"name": "game"}',
    }
    local status, summary = convert(folder, "-o", "out")
    assert.equal(0, status)
    assert.same({ "a/Z.asm", "b.asm", "c.asm" }, command.tree(folder .. "/out"))
    assert.equal(
      "art/a/Z.ROWS: 2x2, 1 frame, 80 bytes\nart/b.rows: 2x2, 1 frame, 80 bytes\nart/c.json: 2x2, 1 frame, 80 bytes\n"
        .. "3 sprites, 240 bytes; 3 files written, 0 unchanged\n",
      summary
    )
  end)

  it("takes a path for a folder if it is one, ends in a slash or has no extension", function()
    local folder = command.folder { ["art/a.rows"] = GOOD, ["old.d/keep"] = "" }
    for _, output in ipairs { "old.d", "new.d/", "deep/plain", "deep/er/one.bin" } do
      assert.equal(0, (convert(folder, "-o", output, "--format", "bin")))
    end
    assert.same(
      { "art/a.rows", "deep/er/one.bin", "deep/plain/a.bin", "new.d/a.bin", "old.d/a.bin", "old.d/keep" },
      command.tree(folder)
    )
  end)

  it("puts a prefix before the names in a folder, however few", function()
    local folder = command.folder { ["art/a.rows"] = GOOD }
    convert(folder, "-o", "all.asm", "--prefix", "p")
    assert.matches("\np_a_phase_7:", shell.read(folder .. "/all.asm"))
  end)

  it("leaves an unchanged output alone, and replaces a changed one by renaming", function()
    local folder = command.folder { ["art/a.rows"] = GOOD, ["art/b.rows"] = GOOD }
    convert(folder, "-o", "out")
    shell.check({ "ln", "out/b.asm", "old" }, { cwd = folder })
    local old = shell.read(folder .. "/old")
    lfs.touch(folder .. "/out/a.asm", 1000, 1000)
    shell.write(folder .. "/art/b.rows", "1.")
    assert.matches("1 file written, 1 unchanged", (select(2, convert(folder, "-o", "out"))))
    assert.equal(1000, lfs.attributes(folder .. "/out/a.asm", "modification"))
    assert.equal(old, shell.read(folder .. "/old"))
    assert.are_not.equal(old, shell.read(folder .. "/out/b.asm"))
  end)

  it("names missing and stale outputs with --check, and writes nothing", function()
    local folder = command.folder { ["art/a.rows"] = GOOD, ["art/b.rows"] = GOOD, ["art/c.rows"] = GOOD }
    assert.equal(1, (convert(folder, "-o", "out", "--check")))
    assert.is_nil(lfs.attributes(folder .. "/out"))
    convert(folder, "-o", "out")
    assert.equal(0, (convert(folder, "-o", "out", "--check")))
    os.remove(folder .. "/out/a.asm")
    shell.write(folder .. "/out/b.asm", "edited")
    local status, _, errors = convert(folder, "-o", "out", "--check")
    assert.equal(1, status)
    assert.matches(
      "out/a.asm: error: this output is missing.*out/b.asm: error: this output is stale.*2 errors",
      errors
    )
    assert.equal("edited", shell.read(folder .. "/out/b.asm"))
  end)

  it("reports every bad file, converts the rest and damages no earlier output", function()
    local folder = command.folder { ["art/a.rows"] = GOOD, ["art/b.rows"] = GOOD }
    convert(folder, "-o", "out")
    convert(folder, "-o", "all.asm")
    local one, all = shell.read(folder .. "/out/a.asm"), shell.read(folder .. "/all.asm")
    shell.write(folder .. "/art/a.rows", ".1\n1?\n")
    shell.write(folder .. "/art/c.png", "not a picture")
    shell.write(folder .. "/art/d.rows", GOOD)
    local status, _, errors = convert(folder, "-o", "out")
    assert.equal(1, status)
    assert.matches(
      "art/a.rows: error: frame 0, pixel (1,1): '?' is not a pixel [sample]\n  note: see line 2\n  help: ",
      errors,
      1,
      true
    )
    assert.matches("art/c.png: error: .*phaseshift: 2 errors\n$", errors)
    assert.same({ "a.asm", "b.asm", "d.asm" }, command.tree(folder .. "/out"))
    assert.equal(1, (convert(folder, "-o", "all.asm")))
    assert.same({ one, all }, { shell.read(folder .. "/out/a.asm"), shell.read(folder .. "/all.asm") })
  end)

  it("keeps outputs that share a palette in step when one file fails", function()
    local folder =
      command.folder { ["art/a.png"] = shell.read("examples/colour/ship.png"), ["art/b.rows"] = GOOD }
    local function convert_colour()
      return command.run({ "convert", "art", "-t", "bbc", "--mode", "2", "-o", "out" }, { cwd = folder })
    end
    assert.equal(0, (convert_colour()))
    local palette = shell.read(folder .. "/out/palette.asm")
    shell.write(folder .. "/art/a.png", "damaged")
    assert.matches("outputs%-kept", (select(3, convert_colour())))
    assert.equal(palette, shell.read(folder .. "/out/palette.asm"))
  end)

  it("refuses sprites that would share a label or an output", function()
    local folder = command.folder { ["art/walk.rows"] = "1.1.", ["art/walk_1.rows"] = "1." }
    local status, _, errors = convert(folder, "-o", "out", "--frame", "2x1")
    assert.equal(1, status)
    assert.matches(
      "art/walk_1.rows: error: the label walk_1_[%w_]+ would also be defined by art/walk.rows",
      errors
    )
    folder = command.folder { ["art/a.rows"] = GOOD, ["art/a.json"] = '["1"]' }
    status, _, errors = convert(folder, "-o", "out", "--format", "bin")
    assert.equal(1, status)
    assert.matches("out/a.bin would also be made from art/a.json", errors)
  end)

  it("never replaces a source, even through a link", function()
    local folder = command.folder { ["art/a.rows"] = GOOD, ["b.asm"] = GOOD }
    shell.check("ln -s art/a.rows link.asm && ln -s ../b.asm art/b.rows", { cwd = folder })
    for _, output in ipairs { "art/a.rows", "link.asm", "b.asm", "." } do
      assert.matches("output%-is%-art", (select(3, convert(folder, "-o", output))))
    end
    assert.same({ GOOD, GOOD }, { shell.read(folder .. "/art/a.rows"), shell.read(folder .. "/b.asm") })
  end)

  it("writes through a link to an output", function()
    local folder = command.folder { ["art/a.rows"] = GOOD, ["real.asm"] = "" }
    shell.check({ "ln", "-s", "real.asm", "link.asm" }, { cwd = folder })
    convert(folder, "-o", "link.asm")
    assert.equal("link", lfs.symlinkattributes(folder .. "/link.asm", "mode"))
    assert.matches("a_phase_0", shell.read(folder .. "/real.asm"))
  end)

  it("reports a loop of links, a pipe, a missing source and an empty folder", function()
    local folder = command.folder { ["art/a.rows"] = GOOD, ["empty/notes.txt"] = "" }
    shell.check("ln -s . art/again && mkfifo art/pipe.png", { cwd = folder })
    local status, _, errors = command.run(
      { "convert", "art", "gone", "-t", "bbc", "-o", "out" },
      { cwd = folder, timeout = 20 }
    )
    assert.equal(1, status)
    assert.matches(
      "art/again: error: .*loop.*gone: error: cannot read it.*pipe.png: error: .*not a regular file",
      errors
    )
    assert.matches(
      "no%-art",
      (select(3, command.run({ "convert", "empty", "-t", "bbc", "-o", "out" }, { cwd = folder })))
    )
  end)

  it("notes data that is larger than the machine's memory, and succeeds", function()
    local folder = command.folder { ["art/a.rows"] = (("1."):rep(100) .. "\n"):rep(200) }
    local status, _, notes = convert(folder, "-o", "a.bin")
    assert.equal(0, status)
    assert.matches("note: 83,200 bytes are more than", notes)
  end)
end)

describe("the progress bar", function()
  it("appears only when the work is long, and is wiped", function()
    local now, written = 0, {}
    local stream = {
      write = function(_, ...)
        written[#written + 1] = table.concat { ... }
      end,
    }
    local update, clear = require("phaseshift.cli.progress").bar(stream, function()
      return now
    end)
    update(1, 4)
    clear()
    assert.same({}, written)
    now = 1
    update(2, 4)
    clear()
    assert.matches("^\r%[#+%.+%]  50%%\r +\r$", table.concat(written))
  end)
end)
