-- Cycles and bytes of the BBC Micro's table renderer.
local figures = require("spec.bench.figures")
local rig = require("spec.machines.bbc.rig")
local sweep = require("spec.support.sweep")

local arts = figures.art()

local function mean(options, changes)
  local total, built = { draw = 0, save = 0, restore = 0 }, nil
  for _, art in ipairs(arts) do
    local given
    given, built = rig.single(art, options, changes)
    local cycles = sweep.cycles(given)
    for name, figure in pairs { draw = cycles, save = cycles.save, restore = cycles.restore } do
      total[name] = total[name] + figure.mean / #arts
    end
  end
  return total, built
end

for _, mode in ipairs { "4", "0", "1", "5", "2" } do
  figures.section(("BBC Micro MODE %s, --draw table, 16x16"):format(mode))
  local cycles, built = mean { mode = mode }
  figures.row("draw", cycles.draw, "cycles", mode == "4" and 1700 or nil)
  for _, blend in ipairs { "stamp", "xor" } do
    figures.row("draw, --blend " .. blend, mean({ mode = mode, blend = blend }).draw, "cycles")
  end
  figures.row("draw, --behind", mean({ mode = mode, behind = true }).draw, "cycles")
  figures.row("save", cycles.save, "cycles")
  figures.row("restore", cycles.restore, "cycles")
  figures.row("erase", mean({ mode = mode }, { erase = true }).restore, "cycles")
  figures.row("runtime", #built.bytes - built.banks.ship.size, "bytes")
  figures.row("of which ps_ram", built.symbols.ps_ram_size, "bytes")
  figures.row("sprite, with its entries", built.banks.ship.size, "bytes")
end
