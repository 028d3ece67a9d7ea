local cjson = require("cjson")
local command = require("spec.support.command")
local lfs = require("lfs")
local shell = require("spec.support.shell")

local GOOD = ".1\n10\n"

local function convert(folder, ...)
  return command.run({ "convert", "art", "-t", "spectrum", ... }, { cwd = folder })
end

-- Moves every time back, so that the next change is later however coarse the clock.
local function age(folder)
  shell.check({ "find", ".", "-exec", "touch", "-d", "1 minute ago", "{}", "+" }, { cwd = folder })
end

describe("--depfile", function()
  local function make(folder)
    local words =
      { "make", "-f", shell.absolute("examples/make/Makefile"), "PHASESHIFT=" .. command.path, "ART=art" }
    local output = shell.check(words, { cwd = folder, env = { MAKEFLAGS = "" }, timeout = 30 })
    return output:find(" convert ") ~= nil
  end

  it("has Make convert again when art is changed, added or removed, and only then", function()
    local folder = command.folder { ["art/big ship #1 $x.rows"] = GOOD, ["art/deep/b.rows"] = GOOD }
    assert.is_true(make(folder))
    assert.is_false(make(folder))
    for _, change in ipairs { "echo 1. >'big ship #1 $x.rows'", "echo 1. >deep/c.rows", "rm deep/b.rows" } do
      age(folder)
      assert.is_false(make(folder))
      shell.check(change, { cwd = folder .. "/art" })
      assert.is_true(make(folder), change)
    end
    assert.same(
      { ".phaseshift-outputs", "big ship #1 $x.asm", "deep/c.asm" },
      command.tree(folder .. "/build/sprites")
    )
  end)

  it("keeps a name that Make cannot spell out of the rule, and never misses its changes", function()
    local folder = command.folder { ["art/a;touch ran\n%=(b):.rows"] = GOOD }
    assert.is_true(make(folder))
    assert.is_true(make(folder))
    assert.is_nil(shell.read(folder .. "/build/sprites.d"):find("touch"))
  end)

  it("serves CMake", function()
    local folder = command.folder { ["art/big ship.rows"] = GOOD }
    local function cmake(...)
      shell.check({ "cmake", ... }, { cwd = folder, env = { MAKEFLAGS = "" } })
    end
    cmake(
      "-S",
      shell.absolute("examples/cmake"),
      "-B",
      "out",
      "-DPHASESHIFT=" .. command.path,
      "-DART=" .. folder .. "/art"
    )
    cmake("--build", "out")
    lfs.touch(folder .. "/out/sprites.asm", os.time() - 60, os.time() - 60)
    shell.write(folder .. "/art/new.rows", GOOD)
    cmake("--build", "out")
    assert.matches("big_ship_phase_0.*new_phase_0", shell.read(folder .. "/out/sprites.asm"))
  end)
end)

describe("--prune", function()
  it("removes only what it wrote, unchanged, from art that is gone", function()
    local folder = command.folder {
      ["art/gone.rows"] = GOOD,
      ["art/edited.rows"] = GOOD,
      ["art/stays.rows"] = GOOD,
      ["more/other.rows"] = GOOD,
      ["out/mine.asm"] = "by hand",
    }
    convert(folder, "-o", "out", "--prune")
    command.check({ "convert", "more", "-t", "spectrum", "-o", "out", "--prune" }, { cwd = folder })
    shell.check("rm art/gone.rows art/edited.rows && echo nop >>out/edited.asm", { cwd = folder })
    assert.matches(
      "out/gone.asm: error: this output is stale",
      (select(3, convert(folder, "-o", "out", "--prune", "--check")))
    )
    local status, summary, warnings = convert(folder, "-o", "out", "--prune")
    assert.equal(0, status)
    assert.matches("1 unchanged, 1 removed", summary)
    assert.matches("out/edited.asm: warning", warnings)
    assert.same(
      { ".phaseshift-outputs", "edited.asm", "mine.asm", "other.asm", "stays.asm" },
      command.tree(folder .. "/out")
    )
  end)

  it("removes nothing when the run fails, or on the word of a damaged record", function()
    local folder = command.folder { ["art/a.rows"] = GOOD, ["outside.txt"] = "" }
    convert(folder, "-o", "out", "--prune")
    shell.check({ "mv", "art", "moved" }, { cwd = folder })
    assert.equal(1, (convert(folder, "-o", "out", "--prune")))
    shell.check({ "mv", "moved", "art" }, { cwd = folder })
    local record = { version = 1, outputs = { ["../outside.txt"] = { art = "x", checksum = "0-00000000" } } }
    shell.write(folder .. "/out/.phaseshift-outputs", cjson.encode(record))
    assert.matches("prune%-record", (select(3, convert(folder, "-o", "out", "--prune"))))
    assert.same({ "art/a.rows", "out/.phaseshift-outputs", "out/a.asm", "outside.txt" }, command.tree(folder))
  end)
end)

describe("--report", function()
  it("lists sprites, outputs and faults, and may lie in the art folder", function()
    local folder = command.folder { ['art/a "b"\n.rows'] = GOOD, ["art/bad.rows"] = "1?" }
    for _, state in ipairs { "written", "unchanged" } do
      assert.equal(1, (convert(folder, "-o", "out", "--report", "art/report.json")))
      local report = cjson.decode(shell.read(folder .. "/art/report.json"))
      assert.same({ false, 80, 'art/a "b"\n.rows' }, { report.ok, report.size, report.sprites[1].file })
      assert.same({ { path = 'out/a "b"\n.asm', state = state } }, report.outputs)
      assert.same(
        { 1, "sample", 1 },
        { #report.diagnostics, report.diagnostics[1].code, report.diagnostics[1].x }
      )
    end
  end)

  it("never replaces art", function()
    local folder = command.folder { ["art/a.json"] = '["1."]' }
    assert.equal(1, (convert(folder, "-o", "out", "--report", "art/a.json")))
    assert.equal('["1."]', shell.read(folder .. "/art/a.json"))
  end)
end)

describe("--quiet", function()
  it("prints nothing on success", function()
    assert.same({ 0, "", "" }, { convert(command.folder { ["art/a.rows"] = GOOD }, "-o", "out", "--quiet") })
  end)
end)

describe("--watch", function()
  it("converts again after a change, and outlives bad art", function()
    local folder = command.folder { ["art/a.rows"] = GOOD }
    shell.check(
      [[
        await() { until grep -qs "$1" "$2"; do sleep 0.05; done; }
        "$COMMAND" convert art -t spectrum -o all.asm --watch >log 2>&1 &
        trap 'kill $!' EXIT
        await a_phase_0 all.asm
        echo '1?' >art/b.rows
        await 'not a pixel' log
        echo '1.' >art/b.rows
        await b_phase_0 all.asm
      ]],
      { cwd = folder, env = { COMMAND = command.path }, timeout = 30 }
    )
    assert.matches("a_phase_0.*b_phase_0", shell.read(folder .. "/all.asm"))
  end)
end)
