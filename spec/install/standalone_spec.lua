local command = require("spec.support.command")
local shell = require("spec.support.shell")

describe("the standalone executable", function()
  it("does what the command does, with no Lua files to hand", function()
    shell.check({ "make", "-s", "standalone" }, { env = { MAKEFLAGS = "" } })
    local folder, art = shell.temp_dir(), shell.absolute("examples/art")
    shell.check { "cp", "build/standalone/phaseshift", folder }
    shell.write(folder .. "/script.lua", 'print(require("phaseshift").split(-1, "amiga"))')
    for _, words in ipairs {
      { "targets" },
      { "run", "script.lua" },
      { "runtime", "-t", "bbc", "--draw", "table" },
    } do
      local alone = shell.check(
        { "./phaseshift", table.unpack(words) },
        { cwd = folder, env = { LUA_PATH = "", LUA_CPATH = "" } }
      )
      assert.equal(command.check(words, { cwd = folder }), alone)
    end
    shell.check(
      { "./phaseshift", "gallery", art, "-t", "bbc", "-o", "alone.ssd" },
      { cwd = folder, env = { LUA_PATH = "", LUA_CPATH = "" } }
    )
    command.check({ "gallery", art, "-t", "bbc", "-o", "checkout.ssd" }, { cwd = folder })
    assert.equal(shell.read(folder .. "/checkout.ssd"), shell.read(folder .. "/alone.ssd"))
    shell.check({ "./phaseshift", "init", "-t", "gb", "starter" }, { cwd = folder })
    assert.equal(3, #require("spec.starter.project").make(folder .. "/starter"))
  end)
end)

describe("Windows", function()
  it("has C sources that MinGW compiles without a warning", function()
    -- These libraries' headers are the same for every system, apart from one that Debian adds to Lua's.
    local headers = shell.temp_dir()
    shell.check(
      "cp /usr/include/lua5.4/*.h /usr/include/*/lua5.4-*.h /usr/include/png*.h /usr/include/gif_lib.h .",
      { cwd = headers }
    )
    local _, warnings = shell.check(
      "x86_64-w64-mingw32-gcc -std=c99 -Wall -Wextra -Wconversion -fsyntax-only"
        .. ' -Icsrc/include -isystem "$HEADERS" csrc/*/*.c',
      { env = { HEADERS = headers } }
    )
    assert.equal("", warnings)
  end)

  it("takes paths with backslashes", function()
    local path = require("phaseshift.path")
    local folder = command.folder { ["art/deep/a.rows"] = "1." }
    path.on_windows = true
    finally(function()
      path.on_windows = false
    end)
    assert(require("phaseshift").convert {
      source = folder .. "\\art\\deep\\a.rows",
      target = "bbc",
      output = folder .. "\\out.d\\",
    })
    assert.same({ "a.asm" }, command.tree(folder .. "/out.d"))
  end)
end)
