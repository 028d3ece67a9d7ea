local canvas = require("spec.support.canvas")
local colours = require("spec.support.emulator.colours")
local shell = require("spec.support.shell")

local function placed(art, x, options)
  return table.concat(canvas.new(8, 1, 6):place(art, x, 0, options))
end

describe("a canvas", function()
  it("blends art over its background", function()
    assert.equal("63606666", placed({ "3.0" }, 1))
    assert.equal("65666666", placed({ "3.0" }, 1, { blend = "xor" }))
    assert.equal("67666666", placed({ "3.0" }, 1, { blend = "or" }))
    assert.equal("66660300", placed({ "3.0" }, 5, { blend = "stamp", unit = 4 }))
  end)

  it("clips, and rounds X down", function()
    assert.equal("34666666", placed({ "1234" }, -1, { step = 2 }))
    assert.equal("66236666", placed({ "1234" }, 1, { window = { x = 2, y = 0, width = 2, height = 1 } }))
  end)

  it("takes a frame's own colours", function()
    local frame = { width = 2, height = 1 }
    function frame.pixel(_, x)
      if x == 1 then
        return 1, 2, 3
      end
    end
    assert.same({ 9, 0x010203 }, { table.unpack(canvas.new(2, 1, 9):place(frame, 0, 0)) })
  end)

  it("names the first pixel that differs from a picture", function()
    local picture = canvas.new(4, 3, 0xD70000)
    picture.snapped = colours.levels({ 0, 0xD7, 0xFF }).snapped
    local expected = canvas.new(4, 3, 0xCD0000)
    assert.is_true(canvas.compare(expected, picture))
    expected:place({ "1", "1" }, 2, 1, { palette = { 0xFF0000 } })
    assert.same(
      { nil, "pixel (2,1) is #d70000, not #ff0000; 2 pixels differ" },
      { canvas.compare(expected, picture) }
    )
    assert.is_nil((canvas.compare(canvas.new(3, 4, 0xD70000), picture)))
  end)

  it("is saved as a PNG", function()
    local path = canvas.new(1, 1, 0x010203):save(shell.temp_dir() .. "/dot.png", 2, 1)
    assert.same({ "\3\2\1\255\3\2\1\255", 2, 1 }, { canvas.read_png(path) })
  end)
end)
