-- Programs and sweeps for the 6502 machines with hardware sprites. A `model` describes one from its manual:
-- `target`, `colours` (of the art's characters), `writable(symbols)`, `store`, `show(memory, plot, built)` and `view(case)`,
-- which gives the `x`, `y` and `screen` of what the hardware shows, and the `window` and `piece` of objects.sweep in it.
local objects = require("spec.support.objects")
local program = require("spec.support.program")
local rows = require("spec.support.rows")
local sweep = require("spec.support.sweep")

local shadow_table = {}

local Rig = {}
Rig.__index = Rig

function shadow_table.rig(model)
  return setmetatable({ model = model }, Rig)
end

function shadow_table.noise(width, height, pens)
  return rows.random { width = width, height = height, pens = pens, seed = width + height }
end

---A plan for spec.support.program, with one sprite called `ship`.
function Rig:plan(case)
  local options = { target = self.model.target, mode = case.mode, draw = case.draw or "table" }
  options.clip, options.sprite_size = case.window, case.sprite_size
  return {
    options = options,
    sprites = { { name = "ship", art = case.art, sprite = case.sprite, options = case.options } },
    colours = self.model.colours,
    origin = 0x5000,
    before = case.before,
    edit = case.edit,
  }
end

local function draw_call(symbols, x, y, frame)
  local position = ("<I2I2"):pack(x & 0xFFFF, y & 0xFFFF)
  return { address = symbols.ship_draw, registers = { a = frame }, poke = { [symbols.ps_x] = position } }
end

---Draws `case.art` at every `case.every`th position of a sweep, or at `case.positions`.
function Rig:sweep(case)
  local model, built = self.model, program.load(self:plan(case))
  local symbols, art, positions = built.symbols, {}, case.positions or {}
  for y, row in ipairs(case.art) do
    art[y] = row:gsub(".", ("%0"):rep(built.banks.ship.hardware.pixel_width))
  end
  local view = model.view(case)
  local all = case.positions and {} or sweep.positions(view.window, #art[1], #art, 8)
  for index = 1, #all, case.every or 1 do
    positions[#positions + 1] = all[index]
  end
  local function call(name)
    return { address = symbols[name] }
  end
  local offset = case.offset or { x = 0, y = 0 }
  return objects.sweep {
    core = built.core,
    art = art,
    colours = case.colours or model.colours,
    window = view.window,
    screen = view.screen,
    piece = view.piece,
    positions = positions,
    store = model.store,
    -- All of the zero-page block but ps_x and ps_y
    writable = {
      { symbols.ps_zero_page + 4, symbols.ps_zero_page_size - 4 },
      { symbols.ps_ram, symbols.ps_ram_size },
      table.unpack(model.writable(symbols)),
    },
    setup = { call("ps_init"), call("ship_load") },
    calls = function(x, y)
      local draw = draw_call(symbols, x + view.x - offset.x, y + view.y - offset.y, case.frame)
      return { call("ps_begin"), draw, call("ps_end"), call("ps_flush") }
    end,
    show = function(memory, plot)
      model.show(memory, function(x, y, colour)
        plot(x - view.x, y - view.y, colour)
      end, built)
    end,
  }
end

---Sweeps a case, and holds its bank's size to the assembled one.
function Rig:check(case)
  self:sweep(case)
  program.check_sizes(self:plan(case))
end

---Runs the steps, each an entry's name or a position { x, y } to draw at. Returns their results, and the program.
function Rig:run(case, steps)
  local built, calls = program.load(self:plan(case)), {}
  for index, step in ipairs(steps) do
    calls[index] = type(step) == "string" and { address = built.symbols[step] }
      or draw_call(built.symbols, step[1], step[2], case.frame)
  end
  return built.core:run(calls), built
end

---The cycles of one draw, from entry through the return, and the program.
function Rig:cycles(case, x, y)
  local results, built = self:run(case, { "ps_begin", { x, y } })
  return results[2].cycles, built
end

---A case for each of four black and white frames with offsets, of which two share their code.
function shadow_table.animation(width, height, pixel_width)
  local frames = { shadow_table.noise(width, height, 2), rows.random { width = width, height = height } }
  frames[3], frames[4] = frames[2], frames[2]
  local sprite, cases = program.sheet(frames), {}
  sprite.offsets = { { x = 0, y = 0 }, { x = -6, y = -20 }, { x = 300, y = 2 }, { x = -6, y = -20 } }
  for index, offset in ipairs(sprite.offsets) do
    cases[index] =
      { sprite = sprite, art = frames[index], frame = index - 1, colours = { 0x000000, 0xFFFFFF } }
    cases[index].offset = { x = offset.x * pixel_width, y = offset.y }
  end
  return cases
end

---Raises unless the renderer's `cost` is the measured cycles, but for at most `slack` from crossing pages.
function Rig:check_cost(case, slack)
  local cycles, built = self:cycles(case, 100, 100)
  local bank = built.banks.ship
  local cost = require("phaseshift.renderer").of(bank.job, bank.draw).cost(bank).worst
  assert(cycles >= cost and cycles <= cost + slack, ("the cost is %d, not %d"):format(cycles, cost))
end

return shadow_table
