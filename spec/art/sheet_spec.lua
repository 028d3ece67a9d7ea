local look = require("spec.art.look")
local make = require("spec.art.make")
local phaseshift = require("phaseshift")

local frames, refused = look.frames, look.refused

local function png(rows, options)
  return make.png(rows, look.PALETTE, options)
end

local function cut(rows, options)
  return look.load("a.png", png(rows), options)
end

describe("a sheet", function()
  it("is cut by margin, spacing, rectangle, order and range", function()
    local rows = { "33333", "30313", "33333", "32303", "33333" }
    assert.same({ "0", "1", "2", "0" }, frames(cut(rows, { frame = "1x1", margin = 1, spacing = 1 })))
    assert.same(
      { "0", "2", "1", "0" },
      frames(cut(rows, { frame = "1x1", margin = 1, spacing = 1, order = "columns" }))
    )
    assert.same({ "1", "2" }, frames(cut(rows, { frame = "1x1", margin = 1, spacing = 1, frames = "1-2" })))
    assert.same({ "031/333" }, frames(cut(rows, { rect = "1,1,3,2" })))
    assert.same({ "3", "0" }, frames(cut(rows, { rect = "1,3,3,1", frame = "1x1", frames = "1-" })))
  end)

  it("may be over 255 pixels wide, and keeps its blank frames", function()
    local found = frames(cut({ ("0"):rep(298) .. "12" }, { frame = "2x1", transparent = "#000000" }))
    assert.same({ 150, "..", "12" }, { #found, found[149], found[150] })
  end)

  it("refuses options that do not fit it", function()
    refused("leaves 1 after frames of 2", cut({ "012" }, { frame = "2x1" }))
    refused("the picture is 3x1", cut({ "012" }, { rect = "1,0,3,1" }))
    refused("no frame 3, only 0 to 2", cut({ "012" }, { frame = "1x1", frames = "1-3" }))
    refused("such as 2-5", cut({ "012" }, { frames = "2-1" }))
    refused("need --frame", cut({ "012" }, { order = "columns" }))
  end)
end)

describe("a key", function()
  it("adds to the file's own transparency, and matches exactly", function()
    local bytes = make.png({ "20134" }, { 0, 0xFFFFFF, 0xFF0000, 0x0000FF, 0xFE0000 }, { alphas = "\255\0" })
    for key, expected in pairs { ["#FF0000"] = ".0.3", corner = ".0.3", ["index:3"] = "20..", none = "20.3" } do
      assert.same({ expected .. "(fe0000)" }, frames(look.load("a.png", bytes, { transparent = key })))
    end
    refused("no palette entry 9", look.load("a.png", bytes, { transparent = "index:9" }))
  end)

  it("draws a warning if the picture lacks its colour", function()
    local folder = look.folder { ["a.png"] = png({ "01" }, { alphas = "\0" }) }
    local report = assert(phaseshift.convert {
      source = folder .. "/a.png",
      target = "spectrum",
      transparent = "#fffffe",
      output = folder .. "/a.bin",
    })
    assert.equal("unused-key", report.diagnostics[1].code)
  end)
end)

describe("a mask", function()
  local function masked(picture, mask, options)
    return phaseshift.load(
      look.folder { ["a.png"] = png(picture), ["a_mask.png"] = mask } .. "/a.png",
      options
    )
  end

  it("in a sibling file has the polarity that covers the ink", function()
    for _, mask in ipairs { png { "2002" }, png { "0110" }, png { "1001" }, png({ "0110" }, { alphas = "\0" }) } do
      local sprite = masked({ "0100" }, mask)
      assert.same({ ".10." }, frames(sprite))
      assert.same({ 1, 0 }, look.indices(sprite))
      assert.matches("a_mask.png$", sprite.inputs[2])
    end
    assert.same({ "0100" }, frames(masked({ "0100" }, png { "2002" }, { mask_at = "none" })))
  end)

  it("is refused if both polarities or neither cover the ink, until one is named", function()
    refused("neither polarity", masked({ "0110" }, png { "2200" }))
    refused("--mask-solid '#000000'", masked({ "0000" }, png { "2002" }))
    refused("pixel (3,0): the mask has a third colour", masked({ "0100" }, png { "2003" }))
    assert.same({ ".00." }, frames(masked({ "0000" }, png { "2002" }, { mask_solid = "#000000" })))
    refused("over no part", masked({ "0000" }, png { "2002" }, { mask_solid = "#ffffff" }))
    refused("a_mask.png: error", masked({ "0100" }, png({ "2002" }):sub(1, -20)))
  end)

  it("of a dark figure on a light ground is a question, which --ink also answers", function()
    local figure, outline = { "111", "101", "111" }, png { "222", "202", "222" }
    refused("--mask-solid '#000000'", masked(figure, outline))
    assert.same({ ".../.0./..." }, frames(masked(figure, outline, { mask_solid = "#000000" })))
    local folder = look.folder { ["A.PNG"] = png(figure), ["A_MASK.png"] = outline }
    local output = folder .. "/a.bin"
    assert(
      phaseshift.convert { source = folder, target = "spectrum", ink = "#000", phases = 1, output = output }
    )
    assert.equal("\255\0\191\64\255\0", require("spec.support.shell").read(output))
  end)

  it("must be there for --mask-solid", function()
    refused("has no mask", masked({ "0100" }, png { "20" }, { mask_solid = "#000000" }))
  end)

  it("may be drawn beside each frame", function()
    assert.same({ "1.", "01" }, frames(cut({ "10020100" }, { frame = "2x1", mask_at = "right" })))
    assert.same(
      { "1.", "01" },
      frames(cut({ "02310300301" }, { frame = "2x1", mask_at = "left", spacing = 1 }))
    )
    assert.same({ "1.0" }, frames(cut({ "100", "101" }, { mask_at = "below", transparent = "#ff0000" })))
    assert.same({ "1.0" }, frames(cut({ "020", "100" }, { mask_at = "above", transparent = "#ff0000" })))
    refused("each with its mask", cut({ "100201" }, { frame = "2x1", mask_at = "right" }))
  end)
end)
