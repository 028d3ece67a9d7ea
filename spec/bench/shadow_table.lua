-- The figures that the NES and C64 share.
local figures = require("spec.bench.figures")
local program = require("spec.support.program")

---Prints the worst of the reference sprites. `settings` are the rig's `mode` or `sprite_size`.
return function(rig, settings, goal)
  local arts, rows, names = figures.art(), {}, {}
  local function note(name, value, unit)
    names[#names + 1] = not rows[name] and name or nil
    rows[name] = { math.max(value, rows[name] and rows[name][1] or 0), unit or "cycles" }
  end
  for _, art in ipairs(arts) do
    local function run(changes, steps)
      return rig:run(setmetatable(changes, { __index = settings }), steps)
    end
    local results, built = run({ art = art }, {
      "ps_begin",
      { 100, 100 },
      "ps_end",
      "ps_flush",
      { -4, 100 },
      { 1000, 100 },
      "ship_load",
    })
    local bank = built.banks.ship
    note("hardware sprites", bank.counts.sprites, "")
    for index, name in ipairs { "ps_begin", "draw", "ps_end", "ps_flush", "draw at X = -4", "draw far away" } do
      note(name, results[index].cycles)
    end
    note("NAME_load, a tile", results[7].cycles // bank.counts.tiles)
    note("runtime", built.symbols.ship_assets_begin - built.origin, "bytes")
    note("sprite, without its patterns", bank.size - #bank.data, "bytes")
    results = run({ sprite = program.sheet { art, art }, frame = 1 }, { { 100, 100 } })
    note("draw, with the frame in A", results[1].cycles)
    results, built = run({ art = art, draw = "compact" }, { { 100, 100 } })
    note("draw, --draw compact", results[1].cycles)
    note("sprite, --draw compact", built.banks.ship.size - #bank.data, "bytes")
  end
  for _, name in ipairs(names) do
    figures.row(name, rows[name][1], rows[name][2], (name == "draw" or name:find("in A")) and goal or nil)
  end
end
