local galleries = require("spec.machines.vdp.galleries")
local phaseshift = require("phaseshift")
local shell = require("spec.support.shell")
local view_of = require("spec.machines.vdp.view")

describe("a Sega gallery", function()
  galleries.test({ it = it }, "sms")
  galleries.test({ it = it }, "gg")

  it("shows the examples with no options, and tall sprites", function()
    galleries.build("sms", { source = "examples/art" }):check_still(view_of("sms"))
    galleries.build("gg", { source = "examples/colour" }):check_still(view_of("gg"))
    galleries.build("sms", { source = "examples/colour16", sprite_size = "8x16" }):check_still(view_of("sms"))
  end)

  it("has a header with its console's region and the checksum", function()
    for target, code in pairs { sms = 0x4C, gg = 0x7C } do
      local rom, sum = shell.read(galleries.build(target, { source = "examples/art/ghost.json" }).file), 0
      for index = 1, 0x7FF0 do
        sum = sum + rom:byte(index)
      end
      assert.same({ "TMR SEGA", sum % 65536, code, 0x8001 }, { ("<c8xxI2xxxB"):unpack(rom, 0x7FF1) })
      assert.equal(0x8000, #rom)
    end
  end)

  it("would be caught if it did not mask the left column", function()
    local target = phaseshift.target("sms")
    target.vdp.masked_left = nil
    local built = require("spec.support.gallery").build("sms", { source = "examples/art", target = target })
    built.options.target = "sms"
    assert.error_matches(function()
      built:check_still(view_of("sms"))
    end, "pixel %(0,0%)")
  end)

  it("is refused if it passes 32K", function()
    local dots = require("spec.tiles.hardware").draw(1024, 128, function(x, y)
      return x % 8 == y % 8 and 3 or nil
    end)
    local file = galleries.saved("sms", dots)
    local given = { source = file, target = "sms", mode = "tiles", phases = 4, output = file .. ".sms" }
    assert.matches("gallery%-size", select(2, phaseshift.gallery(given)))
  end)
end)
