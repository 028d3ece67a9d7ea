local program = require("spec.support.program")
local rows = require("spec.support.rows")
local spectrum = require("spec.machines.spectrum.rig")
local sweep = require("spec.support.sweep")

local SMALL = { x = 40, y = 37, width = 96, height = 50 }

local function noise(width, height)
  return rows.random { width = width, height = height, seed = width * 100 + height }
end

local function sweeps(options, width, height)
  sweep.draw((spectrum.single(options, noise(width, height))))
end

describe("the Spectrum's draw", function()
  for _, kind in ipairs { "table", "stack" } do
    for _, size in ipairs(sweep.sizes(spectrum.screen)) do
      it(("%s is right for %dx%d"):format(kind, size.width, size.height), function()
        sweeps({ draw = kind }, size.width, size.height)
      end)
    end
    it(kind .. " keeps to a --clip window", function()
      sweeps({ draw = kind, clip = SMALL }, 21, 11)
    end)
  end

  it("covers a window that is smaller than the sprite", function()
    sweeps({ clip = { x = 248, y = 61, width = 8, height = 5 } }, 19, 9)
  end)

  it("takes the tallest and the widest sprites", function()
    sweeps({ clip = { x = 0, y = 180, width = 256, height = 12 }, phases = 1 }, 3, 1024)
    sweeps({ clip = { x = 8, y = 0, width = 8, height = 192 } }, 1024, 2)
  end)

  for _, blend in ipairs { "stamp", "xor", "or" } do
    it("blends by " .. blend, function()
      sweeps({ blend = blend }, 16, 9)
      sweeps({ blend = blend, draw = "stack", clip = SMALL }, blend == "stamp" and 28 or 43, 3)
    end)
  end

  it("stamps more bytes than the unrolled copy can count", function()
    sweeps({ blend = "stamp", clip = { x = 200, y = 50, width = 56, height = 96 } }, 16, 86)
  end)

  it("stamps a byte's width without touching the next", function()
    sweeps({ blend = "stamp", phases = 2 }, 3, 9)
  end)

  for _, phases in ipairs { 1, 2, 4 } do
    it(("rounds X down to one of %d phases"):format(phases), function()
      sweeps({ phases = phases, clip = SMALL }, 13, 5)
    end)
  end

  for _, blend in ipairs { "mask", "stamp", "xor" } do
    it("goes --behind the foreground with " .. blend, function()
      local options, built = spectrum.single({ behind = true, blend = blend, clip = SMALL }, noise(16, 6))
      local foreground, random, bytes = 0xE123, rows.generator(5), {}
      for index = 1, 6144 do
        bytes[index] = string.char(random(256))
      end
      built.core:poke(foreground, table.concat(bytes))
      built.core:call(built.symbols.ps_set_foreground, { hl = foreground })
      function options.hidden(x, y)
        local index, bit = spectrum.locator(1)(x, y)
        return bytes[index]:byte() >> bit & 1 == 1
      end
      sweep.draw(options)
    end)
  end
end)

describe("each of the Spectrum's unrolled loops", function()
  for _, way in ipairs { "table mask", "stack mask", "table stamp", "table xor", "table or" } do
    it("is right for " .. way, function()
      local kind, blend = way:match("(%a+) (%a+)")
      for _, width in ipairs { 1, 5, 12, 22, 32, 35 } do
        local options = spectrum.single({ draw = kind, blend = blend }, noise(width, 10))
        options.positions = {}
        for x = -40, 256 do
          options.positions[x + 41] = { x, x * 7 % 210 - 9 }
        end
        sweep.draw(options)
      end
    end)
  end
end)

describe("the Spectrum's sweep fails", function()
  local function with(pattern, replacement)
    local edit = program.fault(pattern, replacement)
    local options = spectrum.single({}, noise(16, 16), { edit = edit })
    return function()
      sweep.draw(options)
    end
  end

  it("a wrong mask polarity", function()
    local inverted = "    ex de,hl\n    ld a,(de)\n    cpl\n    and (hl)\n    ex de,hl\n"
    assert.error_matches(with("    ld a,%(de%)\n    and %(hl%)\n", inverted), "pixel %(")
  end)

  it("a division toward zero", function()
    local truncating = "%0 bit 7,h\n jr z,positive\n" .. (" inc hl\n"):rep(7) .. "positive:\n"
    assert.error_matches(with("    pop hl\n    ld a,l\n", truncating), "draw at %(%-%d+,.*pixel %(")
  end)

  it("a wrong stride", function()
    assert.error_matches(with("defw 16,3", "defw 16,4"), "pixel %(")
  end)
end)
