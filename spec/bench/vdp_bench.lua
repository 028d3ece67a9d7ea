-- The renderers of the Master System, Game Gear and MSX1, in T-states from entry through the return, and their bytes.
local figures = require("spec.bench.figures")
local program = require("spec.support.program")
local rig = require("spec.machines.vdp.rig")

local arts = figures.art()

local function mean(case, measure)
  local total = 0
  for _, art in ipairs(arts) do
    case.art = art
    total = total + measure(rig.load(case))
  end
  return total / #arts
end

local function drawn_at(x, y)
  return function(self)
    return self:cycles(x, y).mean
  end
end

local function size(self)
  return self.banks.ship.size
end

local function after_draws(count, name)
  return function(self)
    self:call("ps_init")
    for _ = 1, count do
      self:call("ship_draw", { hl = 40, de = 40 })
    end
    if self.symbols.ps_end then
      self:call("ps_end")
    end
    return self:call(name, { iff = 1 }).cycles
  end
end

for _, target in ipairs(rig.TARGETS) do
  figures.section(target .. ", 16x16")
  local function row(name, case, measure, unit, goal)
    case.target, case.colours = target, { 0x000000, 0xFFFFFF }
    figures.row(name, mean(case, measure), unit or "T", goal)
  end
  row("hardware sprites", {}, function(self)
    return self.banks.ship.counts.sprites
  end, "")
  row("sprites, table", {}, drawn_at(), "T", target == "sms" and 450 or nil)
  row("sprites, compact", { draw = "compact" }, drawn_at())
  row("sprites, half over the top", {}, drawn_at(40, -8))
  row("ps_flush, full", {}, after_draws(64, "ps_flush"))
  row("ps_flush, one object", {}, after_draws(1, "ps_flush"))
  row("tiles", { mode = "tiles" }, drawn_at())
  row("tiles, --phases 4", { mode = "tiles", options = { phases = 4 } }, drawn_at())
  row("ps_clear", { mode = "tiles" }, after_draws(0, "ps_clear"))
  row("sprites, table", {}, size, "bytes")
  row("sprites, compact", { draw = "compact" }, size, "bytes")
  row("tiles", { mode = "tiles" }, size, "bytes")
  row("tiles, --phases 4", { mode = "tiles", options = { phases = 4 } }, size, "bytes")
  for _, mode in ipairs { "sprites", "tiles" } do
    local built = program.assemble(rig.plan { target = target, mode = mode, sprites = {} })
    figures.row("runtime, " .. mode, #built.bytes, "bytes")
    figures.row("state, " .. mode, built.symbols.ps_ram_size, "bytes")
  end
end
