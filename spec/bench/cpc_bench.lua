-- The CPC's renderers, in microseconds from entry through the return, and their bytes.
local cpc = require("spec.machines.cpc.rig")
local figures = require("spec.bench.figures")
local phaseshift = require("phaseshift")
local program = require("spec.support.program")
local renderer = require("phaseshift.renderer")
local shell = require("spec.support.shell")

local CORPUS = "../shared/corpus/art/"
local SHEETS = {
  "cpc-cpctelera/items.png",
  "cpc-cpctelera/spirit.png",
  "superpowers/medieval-fantasy/items/food-&-potion/food.gif",
  "superpowers/medieval-fantasy/animals/animals.gif",
}
local KINDS = { "table", table.unpack(cpc.compiled) }
local arts = figures.art()

local function goal_of(mode, kind)
  for _, goal in ipairs(cpc.goals) do
    if goal.mode == mode and goal.draw == kind then
      return goal.microseconds
    end
  end
end

for _, mode in ipairs(cpc.modes) do
  figures.section(("Amstrad CPC mode %s, 16x16, mean over every phase and Y alignment"):format(mode))
  for _, kind in ipairs(KINDS) do
    local mean = cpc.measure({ mode = mode, draw = kind }, arts)
    figures.row(kind, mean.draw, "us", goal_of(mode, kind))
    figures.row(kind .. ": a frame", mean.bytes, "bytes")
  end
  for _, blend in ipairs { "stamp", "xor" } do
    figures.row("table --blend " .. blend, cpc.measure({ mode = mode, blend = blend }, arts).draw, "us")
  end
  figures.row("table --behind", cpc.measure({ mode = mode, behind = true }, arts).draw, "us")
  local plain = cpc.measure({ mode = mode }, arts)
  for _, routine in ipairs { "save", "restore", "erase" } do
    figures.row(routine, plain[routine], "us")
  end
  for _, kind in ipairs { "compact", "fast" } do
    figures.row(
      "--erase " .. kind,
      cpc.measure({ mode = mode, draw = "compact", erase = kind }, arts).erase,
      "us"
    )
  end
end

figures.section("Amstrad CPC mode 1, runtimes")
for _, kind in ipairs { "table", "fast", "table,tile" } do
  figures.row(kind, #program.assemble(cpc.plan({ draw = kind }, {})).bytes, "bytes")
end

figures.section("Amstrad CPC mode 0, a 2x8 tile of noise")
for _, kind in ipairs { "tile", "fast_tile" } do
  local _, built = cpc.single({ mode = "0", draw = kind }, cpc.noise("0", 4, 8, "solid"))
  for _, label in ipairs(kind == "tile" and { "ps_draw_tile", "ps_draw_next_tile" } or { "ship_tile" }) do
    local result = built.core:call(built.symbols[label], { hl = built.symbols.ship_phase_0, de = 0xC000 })
    figures.row(label:gsub("ship", "NAME"), result.cycles / 4, "us", 91)
  end
  figures.row(
    "NAME_draw as " .. kind,
    renderer.of(built.banks.ship.job, kind).cost(built.banks.ship).mean,
    "us"
  )
end

if shell.exists(CORPUS) then
  figures.section("Amstrad CPC mode 0, 16-colour art, mean over its frames and the whole screen")
  for _, sheet in ipairs(SHEETS) do
    local sprite = assert(phaseshift.load(CORPUS .. sheet))
    for _, kind in ipairs { "table", "compact", "fast" } do
      local options = { target = "cpc", mode = "0", draw = kind, reduce = true, prefix = "ship" }
      local bank = assert(phaseshift.bank(sprite, options))
      local name = ("%s, %d of %dx%d: %s"):format(
        sheet:match("[^/]+$"),
        bank.frame_count,
        bank.width,
        bank.height,
        kind
      )
      figures.row(name, renderer.of(bank.job, kind).cost(bank).mean, "us")
    end
  end
end
