local phaseshift = require("phaseshift")
local program = require("spec.support.program")
local rows = require("spec.support.rows")
local sweep = require("spec.support.sweep")

local sam = dofile("examples/machine/sam.lua")

local function locate(x, y)
  local address, low = 0x8000 + y * 128 + x // 2, x % 2 == 0 and 4 or 0
  return address, low, address, low + 1, address, low + 2, address, low + 3
end

describe("the example of a script's own machine", function()
  it("draws at every kind of position", function()
    local art = rows.random { width = 9, height = 5, pens = 16 }
    local built = program.load {
      options = { target = sam, draw = "table" },
      colours = { table.unpack(sam.colours.fixed, 1, 16) },
      sprites = { { name = "ship", art = art } },
      origin = 0x4000,
    }
    sweep.draw {
      core = built.core,
      art = art,
      window = { x = 0, y = 0, width = 256, height = 192 },
      locate = locate,
      unit = 2,
      state = { { built.symbols.ps_ram, built.symbols.ps_ram_size } },
      draw = function(x, y)
        return { address = built.symbols.ship_draw, registers = { hl = x, de = y } }
      end,
    }
  end)

  it("gives its palette in the machine's registers", function()
    local bank =
      phaseshift.bank(phaseshift.sprite({ "01" }, { colours = { 0xDA0000, 0xFFFFFF } }), { target = sam })
    assert.equal("\x22\x7F", bank.extras[1]:bytes():sub(1, 2))
  end)
end)
