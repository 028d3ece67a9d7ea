local assemble = require("spec.support.assemble")
local cpu = require("spec.support.cpu")
local rows = require("spec.support.rows")
local sweep = require("spec.support.sweep")

-- Plots one pixel on a screen of 256x64 bytes at 4000h.
local PLOT = [[
find:   ld a,h
        or d
        ret nz
        ld a,e
        and 0C0h ;bottom
        ret nz
        ld h,e
        set 6,h
        xor a
        ret
draw:   call find
        ret nz
        ld (hl),1 ;plot
        ret
save:   call find
        ld a,0
        ld (buffer+1),a
        ret nz
        ld (buffer),hl
        ld a,(hl)
        ld (buffer+2),a ;keep
        ret
restore: ld hl,(buffer)
        ld a,h
        or a
        ret z
        ld a,(buffer+2)
        ld (hl),a ;back
        ret
buffer: ds 3
]]

local function locate(x, y)
  local at = 0x4000 + y * 256 + x
  return at, 0, at, 1, at, 2, at, 3, at, 4, at, 5, at, 6, at, 7
end

local function plotter(mark, replacement)
  local source = mark and PLOT:gsub("[^\n]*;" .. mark, replacement) or PLOT
  local program = assemble.pasmo(source, { origin = 0x8000 })
  local options = {
    core = cpu.new { cpu = "z80", limit = 10000 },
    art = { "1" },
    window = { x = 0, y = 0, width = 256, height = 64 },
    unit = 1,
    locate = locate,
    buffer = { program.symbols.buffer, 3 },
  }
  options.core:load(program)
  for _, routine in ipairs { "draw", "save", "restore" } do
    options[routine] = function(x, y)
      return { address = program.symbols[routine], registers = { hl = x, de = y } }
    end
  end
  return options
end

describe("a sweep", function()
  it("passes a right renderer", function()
    assert.is_true(sweep.draw(plotter()) > 500)
    assert.is_true(sweep.restore(plotter()) > 500)
  end)

  for blend, code in pairs { xor = " ld a,(hl)\n xor 1\n ld (hl),a", ["or"] = " set 0,(hl)" } do
    it("tells " .. blend .. " from mask", function()
      local options = plotter("plot", code)
      assert.error_matches(function()
        sweep.draw(options)
      end, "pixel")
      options.blend = blend
      sweep.draw(options)
    end)
  end

  for _, case in ipairs {
    { "a wrong pen", "plot", " ld (hl),2", "is pen 2, not 1" },
    { "a missing pixel", "plot", "", "not 1" },
    { "an extra pixel", "plot", " ld (hl),1\n inc l\n inc (hl)", "pixel %(128,31%)" },
    { "a missing clip", "bottom", " and 80h", "draw at %(0,64%)" },
    { "a write to ROM that changes nothing", "plot", " ld (hl),1\n xor a\n ld (0),a", "wrote to $0000" },
    { "a changed register", "plot", " ld (hl),1\n inc ix", "changed ix" },
    { "interrupts left on", "plot", " ld (hl),1\n ei", "changed iff" },
    { "interrupts left off", "plot", " ld (hl),1\n di", "changed iff" },
    {
      "SP borrowed with interrupts on",
      "plot",
      " ld (hl),1\n ld hl,0\n add hl,sp\n ld sp,9000h\n ld sp,hl",
      "$8FFF",
    },
    { "a hang", "plot", " jr $", "did not return" },
    { "a save past its buffer", "keep", " ld (buffer+3),a", "save at .* wrote to" },
    { "a restore that leaves a trail", "back", "", "restore at .* pixel" },
  } do
    it("catches " .. case[1], function()
      assert.error_matches(function()
        sweep.restore(plotter(case[2], case[3]))
      end, case[4])
    end)
  end

  it("measures cycles", function()
    local cycles = sweep.cycles(plotter())
    assert.same({ 97, 97, 97 }, { cycles.mean, cycles.worst, cycles.best })
    assert.equal(59, cycles.restore.mean)
  end)
end)

describe("random rows", function()
  it("follow their seed and density", function()
    local function art(density, seed)
      return table.concat(rows.random { width = 9, height = 5, pens = 16, density = density, seed = seed })
    end
    assert.equal(art("noise", 1), art("noise", 1))
    assert.not_equal(art("noise", 1), art("noise", 2))
    assert.equal(("."):rep(45), art("empty"))
    assert.matches("^%x+$", art("solid"))
    assert.matches("^%.*f%.*$", art("pixel"))
  end)
end)
