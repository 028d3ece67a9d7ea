-- Descriptions of each style of hardware that the cutter serves, and art for them.
local phaseshift = require("phaseshift")
local rows = require("spec.support.rows")
local shell = require("spec.support.shell")
local tables = require("phaseshift.tables")

local hardware = {}

---The colours of the art's characters: all distinct and exact with two bits a channel.
hardware.colours = {}
for index = 0, 35 do
  hardware.colours[index + 1] = (index // 16) * 0x550000 + (index // 4 % 4) * 0x5500 + (index % 4) * 0x55
end

local FIXED = { 0xFF00FF, table.unpack(hardware.colours, 1, 15) }
local FLIPS = { flip_x = 0x20, flip_y = 0x40, palette = 1, high_tile = 8 }

local function machine(kind, colours, tiles)
  tiles.count = tiles.count or 256
  if kind == "sprites" then
    tiles.sprites, tiles.per_line = tiles.sprites or 255, tiles.per_line or 255
  end
  local phases = kind == "tiles" and 1 or nil
  local screen = { width = 256, height = 192 }
  return { kind = kind, screen = screen, colours = colours, tiles = tiles, phases = phases, most_phases = 8 }
end

local SIXTEEN = { pens = 16, bits = 2, clear_pen = 0 }
local MANY = { pens = 36, bits = 2, encode = false }
local LISTED = { pens = 16, fixed = FIXED, encode = false }

hardware.styles = {
  one_palette = machine(
    "sprites",
    SIXTEEN,
    { bits = 4, encoding = "interleaved", sizes = { { 8, 8 }, { 8, 16 } } }
  ),
  small_palettes = machine("sprites", MANY, {
    count = 512,
    bits = 2,
    encoding = "planar",
    sizes = { { 8, 8 }, { 8, 16 } },
    attributes = FLIPS,
    palettes = { count = 4 },
  }),
  layers = machine(
    "sprites",
    LISTED,
    { bits = 1, encoding = "planar", sizes = { { 16, 16 } }, layers = { own = 1 } }
  ),
  hires = machine("sprites", LISTED, {
    bits = 1,
    encoding = "packed",
    sizes = { { 24, 21 } },
    pattern_size = 64,
    layers = { own = 1 },
  }),
  multicolour = machine("sprites", LISTED, {
    bits = 2,
    encoding = "packed",
    sizes = { { 12, 21 } },
    pixel_width = 2,
    pattern_size = 64,
    layers = { own = 2, shared = { 1, 3 } },
  }),
  map = machine("tiles", SIXTEEN, {
    count = 32768,
    bits = 4,
    encoding = "interleaved",
    attributes = { flip_x = 0x80, high_tile = 0x7F },
  }),
  map_palettes = machine("tiles", MANY, {
    count = 512,
    bits = 2,
    encoding = "interleaved",
    attributes = FLIPS,
    palettes = { count = 8 },
    backdrop = 0xFFFFFF,
  }),
  map_rows = machine("tiles", LISTED, { bits = 4, encoding = "row_colours" }),
}

---A style with some of its `tiles` changed.
function hardware.with(style, changes)
  return tables.merge(tables.merge({}, hardware.styles[style]), { tiles = changes })
end

---Returns what phaseshift.bank does. `target` is a style's name or a description.
function hardware.bank(art, target, options)
  local given = tables.joined({ target = hardware.styles[target] or target }, options or {})
  return phaseshift.bank(assert(phaseshift.sprite(art, { colours = hardware.colours })), given)
end

---Rows from a function of x and y that gives a pen, or nil for clear.
function hardware.draw(width, height, pen_at)
  local art = {}
  for y = 0, height - 1 do
    local row = {}
    for x = 0, width - 1 do
      local pen = pen_at(x, y)
      row[x + 1] = pen and ("0123456789abcdefghijklmnopqrstuvwxyz"):sub(pen + 1, pen + 1) or "."
    end
    art[y + 1] = table.concat(row)
  end
  return art
end

---Saves rows as a PNG, in `colours` or else this file's.
function hardware.save(path, art, colours)
  local lines = {}
  for y = 0, #art - 1 do
    local line = {}
    for x = 0, #art[1] - 1 do
      local pen = rows.pen(art, x, y)
      line[x + 1] = (">I4"):pack(pen and (colours or hardware.colours)[pen + 1] << 8 | 255 or 0)
    end
    lines[y + 1] = table.concat(line)
  end
  local heading = "P7\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n"
  shell.write(path .. ".pam", heading:format(#art[1], #art) .. table.concat(lines))
  shell.check('pamtopng "$FILE.pam" >"$FILE" && rm "$FILE.pam"', { env = { FILE = path } })
  return path
end

return hardware
