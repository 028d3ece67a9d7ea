-- Cycles and bytes of the compiled kinds, and the time that compiling takes.
local figures = require("spec.bench.figures")
local goals = require("spec.compile.goals")
local kinds = require("phaseshift.compile.kinds")
local machines = require("spec.compile.machines")
local phaseshift = require("phaseshift")
local renderer = require("phaseshift.renderer")
local rows = require("spec.support.rows")
local shell = require("spec.support.shell")

local SHEET = "../shared/corpus/art/kenney-1bit-platformer/monochrome_tilemap_transparent_packed.png"
local TITLES = { spectrum = "Spectrum", bbc = "BBC Micro MODE 4" }
local arts = figures.art()

local function goal_of(name, kind)
  for _, goal in ipairs(goals) do
    if goal.machine == name and goal.kind == kind then
      return goal
    end
  end
  return {}
end

-- The frames of the sheet that are not empty, each a sprite of its own.
local function sheet_sprites()
  local sprites = {}
  for _, frame in ipairs(assert(phaseshift.load(SHEET, { frame = "16x16" })).frames) do
    local art = {}
    for y = 0, 15 do
      art[y + 1] = ""
      for x = 0, 15 do
        art[y + 1] = art[y + 1] .. (frame:pixel(x, y) and "1" or ".")
      end
    end
    sprites[#sprites + 1] = table.concat(art):find("1") and assert(phaseshift.sprite(art)) or nil
  end
  return sprites
end

local function build(sprite, name, kind)
  return assert(phaseshift.bank(sprite, { target = name, draw = kind, prefix = "ship" }))
end

-- The least CPU time of several, in milliseconds, from a sprite to its source text.
local function compile_time(art, name, kind)
  local sprite, least = assert(phaseshift.sprite(art)), math.huge
  for _ = 1, 5 do
    local start = os.clock()
    build(sprite, name, kind):assembly()
    least = math.min(least, os.clock() - start)
  end
  return least * 1000
end

local sheet = shell.exists(SHEET) and sheet_sprites() or {}

for _, name in ipairs { "spectrum", "bbc" } do
  local machine = machines[name]
  figures.section(TITLES[name] .. ", compiled, 16x16")
  for _, kind in ipairs(kinds.names) do
    local mean, goal = goals.measure(machine, { draw = kind }, arts), goal_of(name, kind)
    figures.row(kind .. ": draw", mean.draw, "cycles", goal.cycles)
    figures.row(kind .. ": draw, predicted over the whole screen", mean.anywhere, "cycles", goal.cycles)
    figures.row(kind .. ": a frame", mean.bytes, "bytes", goal.bytes)
    local plain = goals.measure(machine, { draw = "compact" }, arts)
    local erasing = goals.measure(machine, { draw = "compact", erase = kind }, arts)
    figures.row(kind .. ": erase", erasing.erase, "cycles")
    figures.row(kind .. ": erase", erasing.bytes - plain.bytes, "bytes more")
  end
  for _, kind in ipairs { "compact", "fast" } do
    local cycles, bytes, time = 0, 0, 0
    for _, sprite in ipairs(sheet) do
      local bank = build(sprite, name, kind)
      cycles, bytes =
        cycles + renderer.of(bank.job, kind).cost(bank).mean / #sheet, bytes + bank.size / #sheet
    end
    if sheet[1] then
      figures.row(("%s: draw, predicted for Kenney's %d frames"):format(kind, #sheet), cycles, "cycles")
      figures.row(kind .. ": a frame of Kenney's", bytes, "bytes")
    end
    for _, art in ipairs(arts) do
      time = time + compile_time(art, name, kind) / #arts
    end
    figures.row(kind .. ": compiling a frame, with its text", time, "ms", kind == "fast" and 15 or 2)
  end
  local small = compile_time(rows.random { width = 32, height = 32 }, name, "fast")
  local large = compile_time(rows.random { width = 128, height = 128 }, name, "fast")
  figures.row("fast: compiling 16 times the area", large / small, "times")
  local _, built = machine.single({ draw = "compact" }, arts[1])
  local _, plain = machine.single({ draw = "table" }, arts[1])
  local function runtime_size(program)
    return #program.bytes - program.banks.ship.size
  end
  figures.row("runtime, beyond the table renderer's", runtime_size(built) - runtime_size(plain), "bytes")
end
