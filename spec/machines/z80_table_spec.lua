-- The table renderer that Z80 machines share, on a screen that a script describes: linear, with code in ROM.
local program = require("spec.support.program")
local resources = require("phaseshift.resources")
local rows = require("spec.support.rows")
local sweep = require("spec.support.sweep")

local SCREEN, BUFFER = 0x8000, 0xF000
local WINDOW = { x = 8, y = 3, width = 80, height = 40 }

local linear = resources.module("common/z80/table") {
  ram = 0xE000,
  init = function(out)
    out:code("ld hl,%d\nld (ps_screen),hl", SCREEN)
  end,
  next_line = function(out)
    out:code("inc d")
  end,
  runtime = function(out)
    out:code("ps_address:\nld de,(ps_column)\nld a,(ps_row)\nadd a,%d\nld d,a\nret", SCREEN // 256)
  end,
}

local function describe_machine(pixels)
  local depth, pixel_bits = 8 // pixels, {}
  for pixel = 1, pixels do
    pixel_bits[pixel] = {}
    for bit = 1, depth do
      pixel_bits[pixel][bit] = 8 - pixel * depth + bit - 1
    end
  end
  local function locate(x, y)
    local places = {}
    for index, bit in ipairs(pixel_bits[x % pixels + 1]) do
      places[2 * index - 1], places[2 * index] = SCREEN + y * 256 + x // pixels, bit
    end
    return table.unpack(places)
  end
  local screen = { width = 96, height = 48 }
  return { cpu = "z80", layout = { pixel_bits = pixel_bits }, screen = screen, draws = { table = linear } },
    locate
end

describe("the shared Z80 table renderer", function()
  for _, case in ipairs { { 1, 1 }, { 2, 2 }, { 4, 4 }, { 4, 2 } } do
    local pixels, phases = case[1], case[2]
    it(("draws, saves and restores with %d pixels a byte and %d phases"):format(pixels, phases), function()
      local target, locate = describe_machine(pixels)
      local art = rows.random { width = 11, height = 6 }
      local built = program.load {
        options = { target = target, draw = "table", clip = WINDOW, phases = phases },
        sprites = { { name = "ship", art = art } },
        origin = 0x4000,
      }
      local symbols = built.symbols
      local function caller(label)
        return function(x, y)
          return { address = symbols[label], registers = { hl = x, de = y, bc = BUFFER } }
        end
      end
      assert.equal(0xE000, symbols.ps_ram)
      sweep.restore {
        core = built.core,
        art = art,
        window = WINDOW,
        locate = locate,
        unit = pixels,
        step = pixels // phases,
        state = { { symbols.ps_ram, symbols.ps_ram_size } },
        buffer = { BUFFER, symbols.ship_save_size },
        draw = caller("ship_draw"),
        save = caller("ship_save"),
        restore = caller("ps_restore"),
      }
    end)
  end
end)
