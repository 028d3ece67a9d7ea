-- Each way of installing the rock, into an empty tree, with no server.
local command = require("spec.support.command")
local shell = require("spec.support.shell")

local ROCKSPEC = "rockspec/phaseshift-scm-1.rockspec"

describe("the rock", function()
  local work

  local function luarocks(lua, words, cwd)
    local line = ("luarocks --lua-version %s --only-server %s %s"):format(
      lua,
      shell.quote(work .. "/empty"),
      words
    )
    return shell.check(line, { cwd = cwd, env = { LUAROCKS_CONFIG = work .. "/config.lua" } })
  end

  local function assert_works(tree)
    local elsewhere, art = shell.temp_dir(), shell.absolute("examples/art")
    local installed = work .. "/" .. tree .. "/bin/phaseshift"
    shell.check({ installed, "convert", art, "-t", "amiga", "-o", "rock" }, { cwd = elsewhere })
    command.check({ "convert", art, "-t", "amiga", "-o", "checkout" }, { cwd = elsewhere })
    shell.check(
      { installed, "gallery", art, "-t", "spectrum", "-o", "rock/gallery.tap" },
      { cwd = elsewhere }
    )
    command.check({ "gallery", art, "-t", "spectrum", "-o", "checkout/gallery.tap" }, { cwd = elsewhere })
    assert.equal("", (shell.check({ "diff", "-r", "rock", "checkout" }, { cwd = elsewhere })))
    assert.equal(command.check { "targets" }, (shell.check({ installed, "targets" }, { cwd = elsewhere })))
    shell.check({ installed, "init", "-t", "gb", "starter" }, { cwd = elsewhere })
    assert.equal(3, #require("spec.starter.project").make(elsewhere .. "/starter"))
  end

  setup(function()
    work = shell.temp_dir()
    shell.mkdir(work .. "/empty")
    shell.write(work .. "/config.lua", require("spec.support.offline_rocks"))
    shell.check(
      [[mkdir "$TO" && git ls-files -z | xargs -0 cp --parents -t "$TO" && cd "$TO" && git init -q . && git add . &&
        git -c user.name=spec -c user.email=spec@example.invalid commit -q -m Copy]],
      { env = { TO = work .. "/phaseshift" } }
    )
    local from_git = shell.read(ROCKSPEC):gsub('url = "[^"]*"', function()
      return ("url = %q"):format("git+file://" .. work .. "/phaseshift")
    end)
    shell.write(work .. "/phaseshift-scm-1.rockspec", from_git)
  end)

  it("installs with luarocks make", function()
    luarocks("5.1", "--tree ../made make", work .. "/phaseshift")
    assert_works("made")
  end)

  it("installs from a rockspec whose source is a git URL", function()
    luarocks("5.3", "--tree cloned install phaseshift-scm-1.rockspec", work)
    assert_works("cloned")
  end)

  it("installs from a packed rock", function()
    luarocks("5.4", "pack phaseshift-scm-1.rockspec", work)
    luarocks("5.4", "--tree unpacked install phaseshift-scm-1.src.rock", work)
    assert_works("unpacked")
  end)
end)
