-- Bare routines on screens that are described here, with helpers written for them.
local assemble = require("spec.support.assemble")
local cpu = require("spec.support.cpu")
local phaseshift = require("phaseshift")
local rows = require("spec.support.rows")

local SCREEN, BACKGROUND, PHASE = 0xC000, 0x4000, 3

local function interleaved(cell_move)
  return {
    costs = "z80_rounded",
    column_step = 1,
    line_step = 0x800,
    cell_lines = 8,
    cell_step = 80,
    cell_move = cell_move,
    columns_carry = true,
  }
end

local SCREENS = {
  ["interleaved lines that start anywhere"] = interleaved("linear"),
  ["cells that a helper steps between"] = interleaved("helper"),
  ["lines that never break step"] = {
    costs = "z80",
    column_step = 1,
    line_step = 256,
    cell_lines = 0,
    cell_step = 0,
    cell_move = "linear",
  },
}

local function helpers(alignments)
  local lines = {}
  for _, verb in ipairs { "draw", "erase" } do
    local function add(amount)
      local text = ("push bc\nld bc,%d\nadd hl,bc\n"):format(amount)
      return text .. (verb == "erase" and "ex de,hl\nadd hl,bc\nex de,hl\n" or "") .. "pop bc\nret"
    end
    local next_cell = ("ps_compiled_%s_next_cell_%d: ld b,%d"):format(
      verb,
      alignments,
      -8 // alignments & 255
    )
    local below = ("ps_compiled_%s_cell_below:"):format(verb)
    table.move({ next_cell, add(0xC050), below, add(80) }, 1, 4, #lines + 1, lines)
  end
  return table.concat(lines, "\n")
end

local function offset_of(screen, column, y)
  local lines = screen.cell_lines > 0 and screen.cell_lines or 256
  return y // lines * screen.cell_step + y % lines * screen.line_step + column
end

local function expected(screen, art, column, y, erase)
  local bytes = {}
  for row = 0, #art - 1 do
    for x = 0, #art[1] - 1 do
      local pen, bit = rows.pen(art, x, row), 7 - (x + PHASE) % 8
      local address = SCREEN + offset_of(screen, column + (x + PHASE) // 8, y + row)
      if pen then
        bytes[address] = erase and address % 251 or (bytes[address] or 0x5A) & ~(1 << bit) | pen << bit
      end
    end
  end
  return bytes
end

local function compile(art, screen, request)
  local bank =
    assert(phaseshift.bank(assert(phaseshift.sprite(art)), { target = "spectrum", prefix = "ship" }))
  request.frame, request.phase, request.top, request.blend = 0, PHASE, 0, "mask"
  return bank.plan:compile(bank.data, screen, request)
end

local function text_of(routine)
  return routine:text({}, function(line)
    return line
  end)
end

describe("the compiler", function()
  local art, clean = rows.random { width = 45, height = 21 }, {}
  art[9], art[10] = ("."):rep(44) .. "1", "0" .. ("."):rep(44)
  for offset = 0, 0x3FFF do
    clean[offset + 1] = string.char((SCREEN + offset) % 251)
  end
  clean = table.concat(clean)

  for _, name in ipairs(require("phaseshift.tables").keys(SCREENS)) do
    local screen = SCREENS[name]
    it("draws and erases on " .. name, function()
      local core =
        cpu.new { cpu = "z80", timing = screen.costs == "z80" and "plain" or "cpc", stack = 0x3F00 }
      core:poke(BACKGROUND, clean)
      for case = 0, 15 do
        local alignments, erase = screen.cell_lines > 0 and 1 << case % 4 or 1, case >= 8
        local column, y = 13 + case, 20 + case * 3 % 8
        local request = { alignments = alignments, alignment = y % alignments, erase = erase }
        local routine, size = compile(art, screen, request)
        local source = ("%s\nafter:\n%s"):format(text_of(routine), helpers(alignments))
        local built = assemble.pasmo(source, { origin = 0x100 })
        assert.equal(size, built.symbols.after - 0x100)
        core:load(built)
        core:poke(SCREEN, ("\x5A"):rep(0x4000))
        local offset, written = offset_of(screen, column, y), {}
        local result = core:call(0x100, {
          hl = (erase and BACKGROUND or SCREEN) + offset,
          de = SCREEN + offset,
          b = (y % 8 - 8) // alignments & 255,
        })
        for index, address in ipairs(result.addresses) do
          written[address] = address >= BACKGROUND and result.values[index] or nil
        end
        assert.same(expected(screen, art, column, y, erase), written)
        if not text_of(routine):find("call") then
          assert.equal(result.cycles, routine:cycles(0, 0, y))
        end
      end
    end)
  end

  it("gives the same code every time", function()
    local screen = interleaved("linear")
    local first = text_of((compile(art, screen, { alignments = 8, alignment = 5 })))
    compile(rows.random { width = 30, height = 30 }, screen, { alignments = 1, alignment = 0 })
    assert.equal(first, text_of((compile(art, screen, { alignments = 8, alignment = 5 }))))
  end)

  it("refuses a screen that its CPU cannot walk, and an alignment that does not exist", function()
    local screen = interleaved("linear")
    assert.is_nil((compile(art, screen, { alignments = 4, alignment = 4 })))
    screen.line_step = 80
    assert.is_nil((compile(art, screen, { alignments = 1, alignment = 0 })))
  end)
end)
