-- The machines whose RGB values are a matter of opinion.
local colour = require("phaseshift.colour")
local machine = require("phaseshift.machine")
local phaseshift = require("phaseshift")

local function bank(target, colours)
  return phaseshift.bank(
    assert(phaseshift.sprite({ ("012"):sub(1, #colours) .. "." }, { colours = colours })),
    { target = target }
  )
end

describe("the colours of the NES and C64", function()
  for _, target in ipairs { "nes", "c64" } do
    it("are exact in each listed palette of " .. target, function()
      local resolved = machine.resolve { target = target }
      local colours = resolved.colours
      for _, list in ipairs { colours.fixed, table.unpack(colours.alternatives) } do
        assert.equal(target == "nes" and 64 or 16, #list)
        for index, rgb in ipairs(list) do
          local pen = colour.snap(rgb, resolved)
          assert.equal(0, pen.gap)
          -- A list may repeat a colour, and the NES has two whites.
          assert.is_true(list[pen.number + 1] == rgb or pen.rgb == colours.fixed[index])
        end
      end
    end)
  end

  it("give the same NES palette from any tool, with a safe black", function()
    for _, colours in ipairs {
      { 0x000000, 0xB53120, 0xFFFEFF },
      { 0x000000, 0xD82800, 0xFCFCFC },
      { 0x000000, 0xF83800, 0xF8F8F8 },
      { 0x000000, 0xDB4161, 0xEBEBEB },
      { 0x000000, 0xFF0000, 0xFFFFFF },
    } do
      local red = colours[2] == 0xDB4161 and "\x15" or "\x16"
      assert.equal("\x0F\x0F" .. red .. "\x20", assert(bank("nes", colours)).extras[1]:bytes())
    end
  end)

  it("give a C64 sprite its hardware colour from any tool", function()
    for rgb, number in pairs {
      [0x68372B] = 2,
      [0x880000] = 2,
      [0x887ECB] = 14,
      [0x505050] = 11,
      [0xFFFF00] = 7,
    } do
      assert.equal(number, assert(bank("c64", { rgb })).cut:pieces(0)[1].attribute)
    end
  end)

  it("refuse a colour that no palette is near", function()
    assert.matches("distant%-colour", select(2, bank("c64", { 0xFF0080 })))
  end)
end)
