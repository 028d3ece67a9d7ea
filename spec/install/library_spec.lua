local shell = require("spec.support.shell")

describe("the installed C library", function()
  local prefix

  setup(function()
    prefix = shell.temp_dir()
    shell.check({ "make", "-s", "install", "PREFIX=" .. prefix }, { env = { MAKEFLAGS = "" } })
  end)

  it("builds the example with pkg-config alone", function()
    local output = shell.check(
      'cc -std=c99 -Wall -Werror "$SOURCE" $(pkg-config --cflags --libs phaseshift) -o draw && ./draw',
      {
        cwd = prefix,
        env = { SOURCE = shell.absolute("examples/c/draw.c"), PKG_CONFIG_PATH = "lib/pkgconfig" },
      }
    )
    local picture = { "", ".1", "101", "0001", "101", ".1", "" }
    for index, row in ipairs(picture) do
      picture[index] = row .. ("."):rep(16 - #row) .. "\n"
    end
    assert.equal("8 phases, 160 bytes\n" .. table.concat(picture), output)
  end)

  it("has headers that each stand alone", function()
    assert.equal(
      "",
      (
        shell.check(
          "cc -std=c99 -pedantic -Werror -fsyntax-only -Iinclude include/phaseshift/*.h",
          { cwd = prefix }
        )
      )
    )
  end)

  it("has no writable globals, and neither prints nor exits", function()
    local symbols = shell.check({ "objdump", "-t", "lib/libphaseshift.a" }, { cwd = prefix })
    assert.matches("ps_bank_pack", symbols)
    assert.is_nil(symbols:match("[^\n]* O %.data%s[^\n]*") or symbols:match("[^\n]* O %.bss[^\n]*"))
    for _, name in ipairs { "printf", "fprintf", "puts", "fputs", "exit", "abort" } do
      assert.is_nil(symbols:match("%*UND%*[^\n]* " .. name .. "\n"))
    end
  end)
end)
