-- Loads a BBC Micro program in the 6502 core, and describes it to the sweeps.
local program = require("spec.support.program")

local rig = {}

local BUFFER = 0x0A83

local function mode(width, bits)
  local unit = 8 // bits
  local row_bytes = width // unit * 8
  local self = { width = width, unit = unit, pens = math.min(1 << bits, 8), screen = 0x8000 - row_bytes * 32 }
  local locators = {}
  -- A byte holds a group of bits for each bit of the pen, the lowest group first; each has its leftmost pixel on top.
  function self.locate(screen)
    locators[screen] = locators[screen]
      or function(x, y)
        local address, places = screen + y // 8 * row_bytes + x // unit * 8 + y % 8, {}
        for bit = 0, bits - 1 do
          places[2 * bit + 1], places[2 * bit + 2] = address, bit * unit + unit - 1 - x % unit
        end
        return table.unpack(places)
      end
    return locators[screen]
  end
  return self
end

rig.modes = {
  ["4"] = mode(320, 1),
  ["0"] = mode(640, 1),
  ["1"] = mode(320, 2),
  ["2"] = mode(160, 4),
  ["5"] = mode(160, 2),
}
rig.colours = { 0x000000, 0xFF0000, 0x00FF00, 0xFFFF00, 0x0000FF, 0xFF00FF, 0x00FFFF, 0xFFFFFF }

---Fills out a plan for spec.support.program. Pen n of the art is pen n of the screen.
function rig.plan(plan)
  local options = plan.options or {}
  options.target, options.mode, options.draw = "bbc", options.mode or "4", options.draw or "table"
  plan.options, plan.origin = options, plan.origin or 0x8000
  local pens = rig.modes[options.mode].pens
  if pens > 2 then
    plan.colours = { table.unpack(rig.colours, 1, pens) }
    for _, sprite in ipairs(plan.sprites) do
      sprite.options = sprite.options or {}
      sprite.options.palette = plan.colours
    end
  end
  return plan
end

local Rig = {}
Rig.__index = Rig

function rig.load(plan)
  local self = setmetatable(program.load(rig.plan(plan)), Rig)
  self.mode = rig.modes[plan.options.mode]
  return self
end

---Options for a sweep of the sprite `name`, which should draw `art`. Besides the sweep's own, `changes` may hold
---`frame`, `entry` (in place of NAME_draw), `erase` (in place of save and restore) and `screen` (its address).
function Rig:sweep(name, art, changes)
  changes = changes or {}
  local symbols, job = self.symbols, self.banks[name].job
  local function entry(label)
    return function(x, y)
      local inputs = ("<I2I2I2"):pack(x & 0xFFFF, y & 0xFFFF, BUFFER)
      return {
        address = symbols[label],
        registers = { a = changes.frame },
        poke = { [symbols.ps_x] = inputs },
      }
    end
  end
  local options = {
    core = self.core,
    art = art,
    unit = self.mode.unit,
    step = self.mode.unit // (job.options.phases or self.mode.unit),
    blend = job.blend,
    window = job.options.clip or { x = 0, y = 0, width = self.mode.width, height = 256 },
    locate = self.mode.locate(changes.screen or self.mode.screen),
    state = { { symbols.ps_ram, symbols.ps_ram_size }, { symbols.ps_zero_page, symbols.ps_zero_page_size } },
    stack_depth = 12,
    draw = entry(changes.entry or name .. "_draw"),
    save = not changes.erase and entry(name .. "_save") or nil,
    restore = entry(changes.erase and name .. "_erase" or "ps_restore"),
    buffer = { BUFFER, symbols[name .. "_save_size"] },
  }
  for key, value in pairs(changes) do
    options[key] = value
  end
  return options
end

---Every `nth` of a sweep's usual positions.
function rig.thinned(options, nth)
  local all =
    require("spec.support.sweep").positions(options.window, #options.art[1], #options.art, options.unit)
  options.positions = {}
  for index = 1, #all, nth do
    table.insert(options.positions, all[index])
  end
  return options
end

---A program with one sprite, and the options of its sweep.
function rig.single(art, options, changes)
  local built = rig.load { options = options, sprites = { { name = "ship", art = art } } }
  return built:sweep("ship", art, changes), built
end

return rig
