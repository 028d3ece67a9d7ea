local shell = require("spec.support.shell")

describe("the shell helper", function()
  it("passes words as they are", function()
    local word = 'it\'s "$HOME" `id` *\n;'
    assert.same({ 0, word, "" }, { shell.run { "printf", "%s", word } })
  end)

  it("gives the status and both streams, in a folder and with input", function()
    local folder = shell.temp_dir()
    shell.write(folder .. "/deep/a b", "file ")
    local options = { cwd = folder, stdin = "input", env = { WORD = "x y" } }
    assert.same(
      { 3, "file input", "x y\n" },
      { shell.run('cat "deep/a b" -; echo $WORD >&2; exit 3', options) }
    )
  end)

  it("raises when a checked command fails", function()
    assert.error_matches(function()
      shell.check("echo why >&2; exit 2")
    end, "status 2\nwhy")
  end)

  it("finds programs", function()
    assert.matches("/sh$", shell.on_path("sh"))
    assert.is_nil(shell.on_path("no-such-program"))
  end)
end)
