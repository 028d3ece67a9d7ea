local command = require("spec.support.command")
local phaseshift = require("phaseshift")
local shell = require("spec.support.shell")
local support = require("spec.colour.support")

local MACHINE = support.machine { pens = 4, bits = 8 }
local PALETTES = {
  ["p.gpl"] = "GIMP Palette\nName: a b\nColumns: 4\n#\n  0   0 255\tBlue\n255 128 0 Untitled\n1 2 3\n",
  ["p.PAL"] = "JASC-PAL\n0100\n3\n0 0 255\n255 128 0\n1 2 3 255\n",
  ["p.hex"] = "0000ff\n#FF8000\n010203",
}

local function with_palette(name, bytes)
  local file = command.folder { [name] = bytes } .. "/" .. name
  local bank, message = phaseshift.bank(support.sprite { 0xFF8000 }, { target = MACHINE, palette = file })
  return bank and bank.extras[1]:bytes() or message
end

describe("a palette file", function()
  for name, text in pairs(PALETTES) do
    it("is read from " .. name .. ", also with a BOM, CRLF and blank lines", function()
      for _, bytes in ipairs {
        text,
        "\239\187\191" .. text:gsub("\n", " \r\n") .. "\r\n\r\n",
        (text:gsub("\n", "\r")),
      } do
        assert.equal("\0\0\255\255\128\0\1\2\3\0\0\0", with_palette(name, bytes))
      end
    end)
  end

  it("is refused with the cause", function()
    for _, case in ipairs {
      { "p.gpl", "GIMP Palette\n\n0 0 256\n", "p.gpl: error: line 3 is not a colour" },
      { "p.gpl", "GIMP Palette\n", "no colours" },
      { "p.pal", "JASC-PAL\n0100\n3\n0 0 0\n", "line 3 does not give the number of colours, 1" },
      { "p.pal", "RIFF", "does not begin with the line 'JASC-PAL'" },
      { "p.hex", "f\0f\0", "binary or UTF-16" },
      { "p.hex", ("000000\n"):rep(5), "more than the 4 colours" },
      { "p.act", "", "not a kind of palette" },
    } do
      assert.matches(case[3], with_palette(case[1], case[2]), 1, true)
    end
  end)

  it("may be an image in the art folder, which is then no sprite", function()
    local ship = shell.read("examples/colour/ship.png")
    local folder = command.folder { ["art/ship.png"] = ship, ["art/pens.png"] = ship }
    local palette = folder .. "/art/../art/pens.png"
    assert(phaseshift.convert {
      source = folder .. "/art",
      target = MACHINE,
      palette = palette,
      output = folder .. "/out",
      format = "bin",
    })
    assert.same({ "palette.bin", "ship.bin" }, command.tree(folder .. "/out"))
    assert.equal("\255\0\255\0\0\0\255\0\0\255\255\0", shell.read(folder .. "/out/palette.bin"))
  end)

  it("is never overwritten", function()
    local folder = command.folder { ["a.rows"] = ".01", ["p.hex"] = "000000\nffffff\n" }
    local file = folder .. "/p.hex"
    local _, message =
      phaseshift.convert { source = folder .. "/a.rows", target = MACHINE, palette = file, output = file }
    assert.matches("output-is-art", message, 1, true)
    assert.equal("000000\nffffff\n", shell.read(file))
  end)
end)
