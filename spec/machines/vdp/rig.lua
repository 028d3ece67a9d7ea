-- Programs for the Master System, Game Gear and MSX1 on the CPU core, with the VDP of chip.lua behind its ports.
local chip = require("spec.machines.vdp.chip")
local emulator = require("spec.support.emulator")
local hardware = require("spec.tiles.hardware")
local objects = require("spec.support.objects")
local program = require("spec.support.program")
local rows = require("spec.support.rows")
local sweep = require("spec.support.sweep")

local rig = { TARGETS = { "sms", "gg", "msx1" } }

---The colours of the art's characters. The first is black.
rig.COLOURS = {
  sms = hardware.colours,
  gg = { 0x000000, 0x113355, 0xFF1188, 0x11FF33, 0x2244EE, 0xEEDD22, 0x777777, 0xFFFFFF },
  msx1 = table.move(emulator.palette("msx1"), 1, 15, 1, {}),
}

---Seeded art that the machine can show in the mode.
function rig.art(target, mode, width, height, density)
  local pens = target == "msx1" and 2 or 8
  local art = rows.random { width = width, height = height, pens = pens, density = density, seed = width }
  return target == "msx1"
      and mode == "tiles"
      and hardware.draw(width, height, function(x, y)
        local pen = rows.pen(art, x, y)
        return pen and pen * (1 + y % 14)
      end)
    or art
end

---A plan for spec.support.program, with one sprite called `ship` unless `case.sprites` says.
function rig.plan(case)
  local options = { target = case.target, mode = case.mode or "sprites", draw = case.draw or "table" }
  options.clip, options.sprite_size, options.logical = case.window, case.sprite_size, case.logical
  return {
    options = options,
    sprites = case.sprites or { { name = "ship", art = case.art, options = case.options } },
    colours = case.colours or rig.COLOURS[case.target],
    origin = 0x200,
    before = case.ram and ("ps_ram equ %d"):format(case.ram),
    edit = case.edit,
  }
end

local Rig = {}
Rig.__index = Rig

function rig.load(case)
  local built, hooks = program.assemble(rig.plan(case)), chip.with_line_counter(case.hooks or {})
  local core = require("spec.support.cpu").new {
    cpu = "z80",
    timing = chip.MACHINES[case.target].timing,
    hooks = hooks,
  }
  core:load(built)
  local self = { target = case.target, core = core, symbols = built.symbols, banks = built.banks, turn = 0 }
  self.kind, self.stack, self.memory, self.hooks = core.kind, core.stack, {}, hooks
  return setmetatable(self, Rig)
end

---As a core's `run`, but the results list what is written to the VDP too.
function Rig:run(calls)
  local results = self.core:run(calls)
  for _, result in ipairs(results) do
    chip.log_ports(self.target, result)
  end
  return results
end

---A call of a routine. Calls take turns with interrupts off, on and firing.
function Rig:entry(name, registers)
  self.turn, registers = self.turn + 1, registers or {}
  local way = self.turn % 7 % 3
  registers.iff = registers.iff or math.min(way, 1)
  local address = assert(self.symbols[name], name)
  return {
    address = address,
    registers = registers,
    interrupt_every = way == 2 and 97 + self.turn % 40 or nil,
  }
end

---Calls a routine, and applies its writes to `memory`.
function Rig:call(name, registers)
  local result = self:run({ { address = assert(self.symbols[name], name), registers = registers } })[1]
  for index, address in ipairs(result.addresses) do
    self.memory[address] = result.values[index]
  end
  return result
end

---The mean and the worst of ship_draw over every frame and phase, near `x`, `y` or else wholly on screen.
function Rig:cycles(x, y)
  local bank, total, worst = self.banks.ship, 0, 0
  local phases = bank.phases_x * bank.phases_y
  for view = 0, bank.frame_count * phases - 1 do
    local across, down =
      view % bank.phases_x * 8 // bank.phases_x, view % phases // bank.phases_x * 8 // bank.phases_y
    self:call(self.symbols.ps_begin and "ps_begin" or "ps_set_screen", { hl = self.symbols.ps_map_0 })
    local registers = { hl = (x or 40) + across, de = (y or 40) + down, a = view // phases, iff = 1 }
    local cycles = self:call("ship_draw", registers).cycles
    total, worst = total + cycles, math.max(worst, cycles)
  end
  return { mean = total / (bank.frame_count * phases), worst = worst }
end

function Rig:setup()
  local palette = self.symbols.ship_palette
  return {
    self:entry("ps_init"),
    self:entry("ship_load"),
    palette and self:entry("ps_set_palette", { hl = palette }),
  }
end

---The part of the window that can be seen.
local function seen_window(case)
  local machine = chip.MACHINES[case.target]
  local window = case.window or { x = 0, y = 0, width = machine.width, height = machine.height }
  local hidden = case.target == "sms" and case.mode ~= "tiles" and math.max(0, 8 - window.x) or 0
  return { x = window.x + hidden, y = window.y, width = window.width - hidden, height = window.height }
end

local function writable(self, window, is_map)
  local tms = self.target == "msx1"
  local spans = { { self.symbols.ps_ram, self.symbols.ps_ram_size } }
  if not is_map then
    table.insert(spans, { chip.VRAM + (tms and 0x1B00 or 0x3F80), 128 })
    table.insert(spans, { chip.VRAM + 0x3F00, tms and 0 or 64 })
  end
  for y = window.y, is_map and window.y + window.height - 1 or -1, 8 do
    local first = chip.cell_address({ [chip.REGISTERS + 2] = tms and 6 or 14 }, self.target, window.x, y)
    table.insert(spans, { first, window.width // 8 * chip.MACHINES[self.target].cell })
  end
  return spans
end

---Sweeps `case.art` at every `case.every`th position. `case.call(rig, x, y)` may stand in for ship_draw.
function rig.sweep(case)
  local self, window, is_map = rig.load(case), seen_window(case), case.mode == "tiles"
  local bank, positions = self.banks.ship, case.positions or {}
  local all = case.positions and {} or sweep.positions(window, #case.art[1], #case.art, 8)
  for index = 1, #all, case.every or 1 do
    positions[#positions + 1] = all[index]
  end
  objects.sweep {
    core = self,
    art = case.art,
    colours = case.colours or rig.COLOURS[case.target],
    window = window,
    screen = chip.MACHINES[case.target],
    positions = positions,
    offset = case.offset,
    step = is_map and 8 // bank.phases_x or 1,
    step_y = is_map and 8 // bank.phases_y or 1,
    backdrop = is_map and 0 or nil,
    piece = not is_map and case.window and bank.hardware or nil,
    writable = writable(self, window, is_map),
    setup = self:setup(),
    calls = function(x, y)
      local draw = case.call and case.call(self, x, y) or self:entry("ship_draw", { hl = x, de = y })
      return is_map and { draw }
        or { self:entry("ps_begin"), draw, self:entry("ps_end"), self:entry("ps_flush") }
    end,
    show = function(memory, plot)
      (is_map and chip.take_map or chip.show_sprites)(memory, case.target, plot)
    end,
  }
end

---Plants a fault in the source, and raises unless a sweep then fails with a message that matches `complaint`.
function rig.assert_caught(mode, target, pattern, replacement, complaint)
  local case = { target = target, mode = mode, art = rig.art(target, mode, 16, 16), every = 3 }
  case.edit = program.fault(pattern, replacement)
  local passed, message = pcall(rig.sweep, case)
  assert(not passed and message:find(complaint), message or "the sweep passed")
end

return rig
