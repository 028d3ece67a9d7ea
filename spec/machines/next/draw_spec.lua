local program = require("spec.support.program")
local rig = require("spec.machines.next.rig")
local rows = require("spec.support.rows")
local sweep = require("spec.support.sweep")

-- Across the end of a page, and touching the end of each line.
local SMALL = { x = 211, y = 50, width = 45, height = 37 }

local function noise(width, height, density)
  return rows.random {
    width = width,
    height = height,
    pens = 6,
    density = density,
    seed = width * 100 + height,
  }
end

local function sweeps(options, art, edit)
  sweep.draw((rig.single(options, art, edit)))
end

describe("the Next's draw", function()
  for _, size in ipairs(sweep.sizes(rig.screen)) do
    it(("is right for %dx%d"):format(size.width, size.height), function()
      sweeps(
        { clip = size.height > 16 and { x = 3, y = 20, width = 36, height = 50 } or nil },
        noise(size.width, size.height)
      )
    end)
  end

  it("finds the rows of the tallest and the widest sprites", function()
    sweeps({ clip = { x = 0, y = 186, width = 5, height = 6 } }, noise(3, 1024))
    sweeps({ clip = { x = 8, y = 30, width = 4, height = 4 } }, noise(1024, 5))
  end)

  it("fills whole lines", function()
    sweeps({ blend = "stamp", clip = { x = 0, y = 31, width = 256, height = 3 } }, noise(256, 2))
  end)

  for _, blend in ipairs { "mask", "stamp", "xor", "or" } do
    for _, kind in ipairs { "table", "stack", "compact", "push" } do
      it(("blends by %s as %s"):format(blend, kind), function()
        sweeps({ draw = kind, blend = blend, clip = SMALL }, noise(7, 3))
        sweeps({ draw = kind, blend = blend, clip = SMALL }, noise(kind == "table" and 35 or 32, 2))
      end)
    end
  end

  for _, kind in ipairs { "compact", "align2", "align4", "fast", "push" } do
    it(kind .. " is right on every line, below empty rows", function()
      local art = noise(5, 9)
      art[1], art[2], art[3], art[6] = ".....", ".....", ".....", "....."
      sweeps({ draw = kind }, art)
      sweeps({ draw = kind, blend = "xor", clip = SMALL }, art)
    end)
  end

  it("compiles sprites that cross two ends of a page, and those with nothing in them", function()
    local tall = { x = 250, y = 0, width = 6, height = 192 }
    sweeps({ draw = "push", clip = tall }, noise(4, 33, "solid"))
    sweeps({ draw = "push", clip = tall }, noise(2, 34, "solid"))
    sweeps({ draw = "fast", clip = tall }, noise(2, 70))
    sweeps({ draw = "fast", blend = "xor", clip = tall }, noise(2, 70))
    sweeps({ draw = "push", clip = SMALL }, noise(2, 2, "empty"))
  end)

  describe("is caught when it", function()
    local function fails(message, from, to, kind, blend)
      local edit = program.fault(from, to)
      assert.error_matches(function()
        sweeps({ draw = kind, blend = blend, clip = SMALL }, noise(7, 3), edit)
      end, message)
    end

    it("draws the clear pixels", function()
      fails("pixel", "[^\n]*; ldix", " ldi")
    end)
    it("has a wrong stride", function()
      fails("pixel", "ld bc,%(ps_gap%)", "ld bc,0")
    end)
    it("stays in its first page", function()
      fails("outside the window", "(ld a,%(ps_page%)%s+)inc a", "%1", "compact", "xor")
      fails("outside the window", "rlca%s+add a,%S+(%s+ld h,c)", "rlca%1", "compact")
    end)
    it("leaves Layer 2 mapped", function()
      fails("left mapped", "and b(%s+out)", "and 3%1", "fast")
    end)
    it("keeps a slot", function()
      fails("MMU slot", "ld a,%(ps_slot_1%)", "ld a,3")
    end)
    it("pushes with interrupts on", function()
      fails("at %(", "%f[%w]di\n", "nop\n", "push")
    end)
    it("uses an opcode or a NextReg that is not modelled", function()
      fails("no opcode ED %$23", "[^\n]*; mul d,e", " db 237,35")
      fails("no NextReg %$15", "[^\n]*; nextreg %$51,a", " db 237,146,21")
    end)
  end)
end)
