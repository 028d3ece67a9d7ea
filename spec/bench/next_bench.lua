-- The Next's renderers, in T-states from entry through the return, and their bytes.
local figures = require("spec.bench.figures")
local phaseshift = require("phaseshift")
local program = require("spec.support.program")
local costs = require("phaseshift.budget.costs")
local rig = require("spec.machines.next.rig")

local KINDS = { "table", "compact", "align2", "align4", "fast", "push" }

figures.section("Spectrum Next, 16x16, mean over every line, with paging")
local arts = figures.art()

local function measure(name, options, routine, goal, x)
  local total, size = 0, 0
  for _, art in ipairs(arts) do
    local all, built = rig.single(options, art)
    all.window = { x = x or 0, y = 0, height = 192 }
    total, size = total + rig.cycles(all, routine).mean, size + built.banks.ship.size
  end
  figures.row(name, total / #arts, "T", goal)
  return size / #arts
end

for _, kind in ipairs(KINDS) do
  local size = measure(kind, { draw = kind }, "draw", kind ~= "table" and 2200 or nil)
  figures.row("  a sprite with its entries", size, "bytes")
  figures.row("  runtime", #program.assemble(rig.plan({ draw = kind }, {})).bytes, "bytes")
  local knight = assert(phaseshift.load("examples/colour16/knight.png"))
  local bank = assert(phaseshift.bank(knight, { target = "next", draw = kind }))
  figures.row("  examples/colour16/knight.png", costs.of(bank).mean, "T")
end
for _, blend in ipairs { "stamp", "xor" } do
  for _, kind in ipairs { "table", "stack", "compact", "push" } do
    measure(("%s --blend %s"):format(kind, blend), { draw = kind, blend = blend }, "draw")
  end
end
measure("table, one column off the left", {}, "draw", nil, -1)
for _, routine in ipairs { "save", "restore", "erase" } do
  measure(routine, {}, routine)
end
local _, built = rig.single({}, arts[1])
figures.row("ps_clear", built.core:call(built.symbols.ps_clear).cycles, "T")
