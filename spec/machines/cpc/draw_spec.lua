local cpc = require("spec.machines.cpc.rig")
local program = require("spec.support.program")
local rows = require("spec.support.rows")
local sweep = require("spec.support.sweep")

local function sweeps(options, width, height)
  sweep.draw((cpc.single(options, cpc.noise(options.mode, width, height))))
end

for _, mode in ipairs(cpc.modes) do
  describe("the CPC's draw in mode " .. mode, function()
    local screen, small = cpc.screen(mode), cpc.small_window(mode)

    for _, size in ipairs(sweep.sizes(screen.window)) do
      it(("is right from a table for %dx%d"):format(size.width, size.height), function()
        sweeps({ mode = mode }, size.width, size.height)
      end)
    end

    for _, kind in ipairs(cpc.compiled) do
      it("is right as " .. kind, function()
        sweeps({ mode = mode, draw = kind }, 16, 16)
        sweeps({ mode = mode, draw = kind }, 3, 2)
        sweeps({ mode = mode, draw = kind, clip = small, phases = 1 }, 21, 19)
      end)
    end

    it("passes over empty rows", function()
      for index, kind in ipairs(cpc.compiled) do
        local art = cpc.noise(mode, 5, 13)
        for row = 1, index * 3 - 1 do
          art[row] = "....."
        end
        sweep.draw((cpc.single({ mode = mode, draw = kind }, art)))
      end
    end)

    for _, blend in ipairs { "mask", "stamp", "xor", "or" } do
      it("blends by " .. blend, function()
        local function options(more)
          more.mode, more.blend, more.clip = mode, blend, small
          return more
        end
        sweeps(options {}, 11, 9)
        sweeps(options { phases = 1 }, 33 * screen.unit, 3)
        sweeps(options { phases = 2 }, 33 * screen.unit + 1, 2)
        sweeps(options { draw = blend == "xor" and "fast" or "compact" }, 11, 9)
      end)
    end

    it("goes --behind the foreground", function()
      local options, built = cpc.single({ mode = mode, behind = true, clip = small }, cpc.noise(mode, 16, 6))
      local random, hidden, bytes = rows.generator(5), {}, {}
      for y = small.y, small.y + small.height - 1 do
        hidden[y] = {}
        for x = small.x, small.x + small.width - 1 do
          hidden[y][x] = random(2) == 0
          local located = { options.locate(x, y) }
          for index = 1, #located, 2 do
            local bit = hidden[y][x] and 1 << located[index + 1] or 0
            bytes[located[index]] = (bytes[located[index]] or 0) | bit
          end
        end
      end
      for address, byte in pairs(bytes) do
        built.core:poke(address + cpc.layer, string.char(byte))
      end
      built.core:call(built.symbols.ps_set_foreground, { hl = screen.address + cpc.layer })
      function options.hidden(x, y)
        return hidden[y][x]
      end
      sweep.draw(options)
    end)
  end)
end

describe("the CPC's draw", function()
  it("covers a window that is smaller than the sprite", function()
    sweeps({ draw = "fast", clip = { x = 316, y = 61, width = 4, height = 5 } }, 19, 9)
  end)

  it("takes 256 rows", function()
    local column = { x = 40, y = 0, width = 8, height = 264 }
    sweeps({ mode = "overscan0", clip = column }, 2, 256)
  end)

  it("tests a window whose ranges lie about X = 256", function()
    for _, kind in ipairs { "table", "compact" } do
      sweeps({ draw = kind, clip = { x = 200, y = 0, width = 60, height = 30 } }, 9, 3)
      sweeps({ draw = kind, mode = "2", clip = { x = 504, y = 170, width = 64, height = 30 } }, 9, 3)
    end
  end)
end)

describe("the CPC's sweep fails", function()
  local function with(options, pattern, replacement)
    local given =
      cpc.single(options, cpc.noise(options.mode, 16, 16), { edit = program.fault(pattern, replacement) })
    return function()
      sweep.draw(given)
    end
  end

  it("a wrong mask polarity", function()
    local inverted = "    ld a,(de)\n    cpl\n    or (hl)\n    xor (hl)\n"
    assert.error_matches(with({}, "    ld a,%(de%)\n    and %(hl%)\n", inverted), "pixel %(")
  end)

  it("a division toward zero", function()
    local truncating =
      "    pop hl\n bit 7,h\n jr z,positive\n inc hl\n inc hl\n inc hl\npositive:\n    ld a,l\n"
    assert.error_matches(with({}, "    pop hl\n    ld a,l\n", truncating), "draw at %(%-%d+,.*pixel %(")
  end)

  it("a wrong stride", function()
    assert.error_matches(with({}, "defw 16,5", "defw 16,6"), "pixel %(")
  end)

  for _, kind in ipairs { "table", "compact", "fast" } do
    it(kind .. " code that steps into the overscan gap", function()
      local options = { mode = "overscan1", draw = kind }
      assert.error_matches(with(options, "and 8\n    ret z", "ret"), "draw at %(%-?%d+,1[12]%d%)")
    end)
  end

  it("a changed alternate register", function()
    assert.error_matches(with({}, "\nps_whole:", "%0\n exx\n inc c\n exx"), "changed bc_")
  end)
end)
