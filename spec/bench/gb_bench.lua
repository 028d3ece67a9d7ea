-- Game Boy cycles, and the tile cutter against rgbgfx.
local cycles = require("spec.machines.gb.cycles")
local figures = require("spec.bench.figures")
local hardware = require("spec.tiles.hardware")
local program = require("spec.support.program")
local rows = require("spec.support.rows")
local shell = require("spec.support.shell")
local timing = require("spec.bench.timing")

local arts = figures.art()

local function worst(name, case, routine, registers, goal)
  local most = 0
  for _, art in ipairs(arts) do
    case.art = art
    most = math.max(most, cycles.of(case, routine, registers) + cycles.CALL)
  end
  figures.row(name, most, "M-cycles", goal)
end

figures.section("Game Boy, a 16x16 object of four pieces: the worst of the sprites, with the call")
local middle = { hl = 72, de = 64 }
worst("sprites, whole", { target = "gb" }, "ship_draw", middle, 110)
worst("sprites, whole, 8x16", { target = "gb", sprite_size = "8x16" }, "ship_draw", middle)
worst("sprites, half over the left edge", { target = "gb" }, "ship_draw", { hl = -8, de = 64 })
worst("sprites, far away", { target = "gb" }, "ship_draw", { hl = 1000, de = 64 })
worst("sprites, --draw compact", { target = "gb", draw = "compact" }, "ship_draw", middle)
local twice = { target = "gb", sprites = { { name = "ship", sprite = program.sheet { arts[1], arts[1] } } } }
local chosen = cycles.of(twice, "ship_draw", { a = 1, hl = 72, de = 64 })
  - cycles.of(twice, "ship_1_draw", middle)
figures.row("choosing the frame by A", chosen, "M-cycles")
worst("ps_end with nothing drawn", { target = "gb" }, "ps_end")
worst("ps_flush", { target = "gb" }, "ps_flush")
for _, target in ipairs { "gb", "gbc" } do
  worst("tiles on " .. target, { target = target, mode = "tiles" }, "ship_draw", middle)
  worst("ps_clear on " .. target, { target = target, mode = "tiles" }, "ps_clear")
end

figures.section("A sheet of 16x16 frames to Game Boy tiles")
local strip = hardware.draw(16 * #arts, 16, function(x, y)
  return rows.pen(arts[x // 16 + 1], x % 16, y) or 2
end)
hardware.save(timing.folder .. "/strip.png", strip, { 0x000000, 0xFFFFFF, 0xFF00FF })
for name, height in pairs { small = 256, large = 2560 } do
  local script = "pngtopnm strip.png | pnmtile 4096 %d | pnmtopng -transparent '#ff00ff' >%s.png"
  shell.check(script:format(height, name), { cwd = timing.folder })
end

local function convert(sheet, ...)
  return timing.phaseshift("convert", sheet, "-t", "gb", "--frame", "16x16", "-o", "out/a.bin", ...)
end

local cases = {
  convert("small.png"),
  convert("large.png"),
  convert("large.png", "--on-grid"),
  convert("large.png", "--mode", "tiles"),
  shell.on_path("rgbgfx")
      and { "rgbgfx", "-m", "-t", "out/a.map", "-a", "out/a.attr", "-o", "out/a.2bpp", "large.png" }
    or nil,
}
local small, large, on_grid, map, rgbgfx = timing.race(cases, 7)
figures.row("40,960 frames of sprites", large.ms / small.ms, "x 4,096", 12)
if rgbgfx then
  figures.row("rgbgfx -m, with its maps", rgbgfx.ms, "ms")
  figures.row("a tilemap", map.ms / rgbgfx.ms, "x rgbgfx", 0.5)
  figures.row("sprites on the grid", on_grid.ms / rgbgfx.ms, "x rgbgfx", 0.5)
  figures.row("sprites, with the search off the grid", large.ms / rgbgfx.ms, "x rgbgfx")
end
