-- The Spectrum's renderers, in T-states from entry through the return, and their bytes.
local figures = require("spec.bench.figures")
local program = require("spec.support.program")
local spectrum = require("spec.machines.spectrum.rig")
local sweep = require("spec.support.sweep")

figures.section("ZX Spectrum, 16x16, mean over every phase and Y alignment")
local arts = figures.art()

local function measure(name, options, routine, goal, place)
  local total = 0
  for _, art in ipairs(arts) do
    local all = spectrum.single(options, art)
    local chosen = { core = all.core, window = all.window, x = place and place.x, y = place and place.y }
    chosen.save, chosen.draw = all.save, all[routine]
    total = total + sweep.cycles(chosen).mean
  end
  figures.row(name, total / #arts, "T", goal)
end

measure("table", {}, "draw", 3200)
measure("stack", { draw = "stack" }, "draw", 2700)
for _, blend in ipairs { "stamp", "xor", "or" } do
  measure("table --blend " .. blend, { blend = blend }, "draw")
end
measure("table --behind", { behind = true }, "draw")
measure("table --attribute", { attribute = 71 }, "draw")
measure("table, one column off the left", {}, "draw", nil, { x = -8 })
measure("table, 1 to 8 rows off the top", {}, "draw", nil, { y = -8 })
measure("save", {}, "save", 1500)
measure("restore", {}, "restore", 1500)
measure("erase", {}, "erase")

for _, kind in ipairs { "table", "stack" } do
  figures.row("runtime, " .. kind, #program.assemble(spectrum.plan({ draw = kind }, {})).bytes, "bytes")
end
local _, built = spectrum.single({}, arts[1])
figures.row("a sprite with its entries", built.banks.ship.size, "bytes")
