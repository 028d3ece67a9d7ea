local look = require("spec.art.look")
local make = require("spec.art.make")
local phaseshift = require("phaseshift")
local samples = require("spec.art.samples")
local shell = require("spec.support.shell")

local PALETTE, frames, load, refused = look.PALETTE, look.frames, look.load, look.refused

describe("a PNG", function()
  it("keeps its indices at every depth, with white first and widths of 13 and 20", function()
    for _, depth in ipairs { 1, 2, 4, 8 } do
      for _, row in ipairs { "1001011100101", "10010111001010000011" } do
        local sprite = load("A.PNG", make.png({ row }, { 0xFFFFFF, 0 }, { depth = depth }))
        assert.same({ (row:gsub(".", { ["0"] = "1", ["1"] = "0" })) }, frames(sprite))
        assert.same({ 1, 0 }, look.indices(sprite))
      end
    end
  end)

  it("keeps two equal colours apart, one of them clear", function()
    local palette = { 0, 0xFFFFFF, 0, 0xFFFFFF }
    local sprite = load("a.png", make.png({ "0123" }, palette, { alphas = "\255\255\0" }))
    assert.same({ "01.1" }, frames(sprite))
    assert.same({ 0, 1, 3 }, look.indices(sprite))
  end)

  it("is clear where alpha is under 128", function()
    assert.same({ ".123" }, frames(load("a.png", make.png({ "0123" }, PALETTE, { alphas = "\127\128" }))))
  end)

  it("masks the bits of a tRNS sample that are past its depth", function()
    local bytes = "\137PNG\r\n\26\n"
      .. make.chunk("IHDR", (">I4I4BBxxx"):pack(2, 1, 8, 0))
      .. make.chunk("tRNS", "\255\255")
      .. make.chunk("IDAT", make.deflate("\0\255\0"))
      .. make.chunk("IEND", "")
    assert.same({ ".0" }, frames(look.load("a.png", bytes)))
  end)

  it("is refused by name if it is animated", function()
    local function animated(count, control)
      local chunks = make.chunk("acTL", string.pack(">I4I4", count, 0)) .. (control or "")
      return load("a.png", make.png({ "01" }, PALETTE, { chunks = chunks }))
    end
    local control = make.chunk("fcTL", ("\0"):rep(26))
    refused("animated PNG", animated(2, control))
    refused("animated PNG", animated(1))
    assert.same({ "01" }, frames(animated(1, control)))
  end)

  it("names a pixel whose index is past the palette", function()
    refused("pixel (1,0)", load("a.png", make.png({ "07" }, PALETTE)))
  end)
end)

describe("a GIF", function()
  it("follows offsets and every disposal, and keeps indices and delays", function()
    local sprite = load(
      "a.gif",
      make.gif(3, 2, PALETTE, {
        { "113", "131", transparent = 3, disposal = 1, delay = 5 },
        { "23", x = 1, y = 1, transparent = 3, disposal = 3 },
        { "0", disposal = 2, delay = 20 },
        { "2", x = 2 },
      })
    )
    assert.same({ "11./1.1", "11./121", "01./1.1", ".12/1.1" }, frames(sprite))
    assert.same({ 50, 100, 200, 100 }, sprite.durations)
    assert.same({ 1, 2, 0 }, look.indices(sprite))
  end)

  it("follows local palettes, and an index that is clear only in some frames", function()
    local reversed = { 0x0000FF, 0xFF0000, 0xFFFFFF, 0 }
    local gif = make.gif(3, 1, PALETTE, { { "010", transparent = 0 }, { "01", palette = reversed } })
    assert.same({ ".1.", "32." }, frames(load("a.gif", gif)))
  end)

  it("takes disposal 4 as browsers do, and leaves the control of plain text to that text", function()
    local steps = { { "11" }, { "2", disposal = 4 }, { "3", x = 1 } }
    assert.same({ "11", "21", "13" }, frames(look.load("a.gif", make.gif(2, 1, look.PALETTE, steps))))
    local dot = make.gif(1, 1, look.PALETTE, { { "1", transparent = 1 } })
    local text = "!\1\12" .. ("\0"):rep(12) .. "\1a\0"
    assert.same({ "1" }, frames(look.load("a.gif", dot:sub(1, 33) .. text .. dot:sub(34))))
  end)

  it("refuses a frame that leaves the picture", function()
    refused("outside", load("a.gif", make.gif(2, 1, PALETTE, { { "01", x = 1 } })))
  end)
end)

describe("an ILBM", function()
  it("is clear by its mask plane or its transparent colour", function()
    local sprite = load("a.iff", samples["masked.iff"])
    assert.same({ "0.2/.21" }, frames(sprite))
    assert.same({ 0, 2, 1 }, look.indices(sprite))
    assert.same(
      { "01.3" },
      frames(load("a.lbm", make.ilbm({ "0123" }, PALETTE, { planes = 2, masking = 2, transparent = 2 })))
    )
  end)

  it("is not misread if it is HAM without saying so, or moves its planes", function()
    local sixteen = { ("\0"):rep(16):byte(1, -1) }
    refused("HAM", look.load("a.iff", make.ilbm({ "1" }, sixteen, { planes = 6 })))
    local function with_planes(picked)
      local chunk = "DEST" .. (">I4BxI2I2I2"):pack(8, 2, picked, 0, 3)
      return look.load("a.iff", make.ilbm({ "1" }, look.PALETTE, { planes = 1, chunks = chunk }))
    end
    assert.same({ "1" }, frames(with_planes(1)))
    refused("DEST", with_planes(2))
  end)

  it("may be half-brite, or chunky", function()
    local bright = make.ilbm(
      { "2" },
      table.move(PALETTE, 1, 4, 29, { 0, 0, 0xFF0000, string.byte(("\0"):rep(25), 1, -1) }),
      { planes = 6 }
    )
    assert.same({ "(7f0000)" }, frames(load("a.iff", bright:sub(1, -3) .. "\128\0")))
    local chunky = make.ilbm({ "000" }, PALETTE, { planes = 8 }):gsub("ILBM", "PBM "):sub(1, -17)
    assert.same({ "312" }, frames(load("a.lbm", chunky .. "\3\1\2" .. ("\0"):rep(13))))
  end)

  it("refuses by name what it cannot show", function()
    refused(
      "HAM",
      load("a.iff", make.ilbm({ "01" }, PALETTE, { planes = 6, chunks = "CAMG\0\0\0\4\0\0\8\0" }))
    )
    refused("lasso", load("a.iff", make.ilbm({ "01" }, PALETTE, { planes = 2, masking = 3 })))
    refused("ANIM", load("a.iff", "FORM\0\0\0\4ANIM"))
  end)
end)

describe("a BMP", function()
  it("may have runs, bit fields or its top row first", function()
    assert.same({ "1010/0101" }, frames(load("a.bmp", samples["runs.bmp"])))
    local moved = make.bmp(3, 2, 8, 1, "\0\0\0\0\255\255\255\0", "\1\1\0\2\1\1\1\1\0\1")
    assert.same({ "001/100" }, frames(load("a.bmp", moved)))
    assert.same({ "2(00ff00)" }, frames(load("a.bmp", samples["fields.bmp"])))
  end)

  it("has alpha unless every fourth byte is zero", function()
    assert.same({ "3." }, frames(load("a.bmp", make.bmp(2, 1, 32, 0, "", "\255\0\0\255\0\0\255\0"))))
    assert.same({ "32" }, frames(load("a.bmp", make.bmp(2, 1, 32, 0, "", "\255\0\0\0\0\0\255\0"))))
  end)
end)

describe("files that other programs write", function()
  math.randomseed(4)
  local rows = {}
  for y = 1, 19 do
    rows[y] = ("x")
      :rep(21)
      :gsub(".", function()
        return math.random(0, 3)
      end)
      :gsub("^.....", "22222")
  end
  local folder = look.folder { ["in.png"] = make.png(rows, PALETTE) }
  for _, case in ipairs {
    { "gif", "pamtogif -interlace" },
    { "iff", "ppmtoilbm -compress" },
    { "iff", "ppmtoilbm -nocompress -fixplanes 8" },
    { "iff", "ppmtoilbm -24force" },
    { "bmp", "ppmtobmp -bpp 4" },
    { "bmp", "ppmtobmp -os2 -bpp 8" },
    { "bmp", "ppmtobmp -bpp 24" },
    { "bmp", "convert - -type Palette -compress RLE bmp3:-" },
    { "bmp", "convert - -type TrueColorAlpha bmp:-" },
    { "png", "pnmtopng -force -interlace" },
  } do
    it("read the same from " .. case[2], function()
      local bytes = shell.check("pngtopam in.png | " .. case[2], { cwd = folder })
      assert.same({ table.concat(rows, "/") }, frames(load("a." .. case[1], bytes)))
    end)
  end
end)

describe("a damaged file", function()
  local folder = look.folder(samples)
  for _, name in ipairs {
    "sheet.png",
    "animation.gif",
    "masked.iff",
    "runs.bmp",
    "fields.bmp",
    "layers.aseprite",
    "typed.json",
    "export.json",
  } do
    local bytes, file = samples[name], folder .. "/damaged-" .. name
    it("is refused wherever it is cut short: " .. name, function()
      assert(phaseshift.load(folder .. "/" .. name))
      for size = 0, #bytes - 1 do
        refused(file .. ": error: ", phaseshift.load(shell.write(file, bytes:sub(1, size))))
      end
    end)

    it("gives a sprite or a message when a byte changes: " .. name, function()
      math.randomseed(#bytes)
      for _ = 1, 150 do
        local at = math.random(#bytes)
        local changed = bytes:sub(1, at - 1)
          .. string.char(bytes:byte(at) ~ 1 << math.random(0, 3))
          .. bytes:sub(at + 1)
        local sprite, message = phaseshift.load(shell.write(file, changed))
        assert(sprite and name ~= "sheet.png" or message:find(": error: "))
      end
    end)
  end
end)
