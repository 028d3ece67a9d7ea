-- The CPC's gallery program, its scenery, and where it lies in memory.
local colour = require("phaseshift.colour")
local diagnostic = require("phaseshift.diagnostic")
local resources = require("phaseshift.resources")

local containers = resources.module("cpc/containers")
local pattern = resources.module("common/pattern")

local ABOVE_RESTARTS, ORIGIN, FOREGROUND, AMSDOS_MEMORY = 0x40, 0x200, 0x8000, 0xA67C
local PATTERN_COLUMNS, POST_COLUMN, BLUE = 16, 6, { number = 1 }

---@param show phaseshift.Show
---@return integer bytes that the program may have
local function room(show)
  local top = show.job.options.behind and FOREGROUND or show.job.machine.screen.address
  return math.min(top, show.container == "dsk" and AMSDOS_MEMORY or top) - ORIGIN
end

---@param job phaseshift.Job
---@return integer? pen that the art leaves free, and that the blend can draw over
local function spare_pen(job)
  local palette = job.shared.palette
  if #palette > 2 and not job.options.palette then
    for pen = 0, job.blend == "mask" and #palette - 1 or 0 do
      if not palette[pen + 1].drawn then
        return pen
      end
    end
  end
end

---The paper is a spare pen made blue, on which black outlines show, or else pen 0. The ink is the darkest other colour.
---@param job phaseshift.Job
---@return { paper: integer, ink: integer, registers: string }
local function choose_pens(job)
  local palette, registers, spare = job.shared.palette, colour.registers(job), spare_pen(job)
  local paper = spare or 0
  local paper_colour, ink, darkest = spare and BLUE.number or palette[1].number, paper, math.huge
  for index, pen in ipairs(palette) do
    if index - 1 ~= paper and pen.number ~= paper_colour and pen.number < darkest then
      ink, darkest = index - 1, pen.number
    end
  end
  if spare then
    registers = registers:sub(1, spare) .. job.machine.colours.encode { BLUE } .. registers:sub(spare + 2)
  end
  return { paper = paper, ink = ink, registers = registers }
end

---@param job phaseshift.Job
---@param pen_at fun(x: integer, on_post: boolean): integer
---@return string line of scenery, which repeats across the screen
local function line_of(job, pen_at)
  local pixel_bits, bytes = job.machine.layout.pixel_bits, {}
  for column = 0, PATTERN_COLUMNS - 1 do
    local on_post = (job.options.play or job.options.behind) and column == POST_COLUMN
    bytes[column + 1] = pattern.byte(pixel_bits, column, function(x)
      return pen_at(x, on_post)
    end)
  end
  return table.concat(bytes)
end

---Dots, with posts for --play and --behind. Each layer is a pattern for every fourth line, and one for the rest.
---@param job phaseshift.Job
---@return { registers: string, screen: string, foreground: string }
local function scenery(job)
  local pens = choose_pens(job)
  local function line(dotted)
    return line_of(job, function(x, on_post)
      return (on_post or dotted and x % 4 == 0) and pens.ink or pens.paper
    end)
  end
  local mask = line_of(job, function(_, on_post)
    return on_post and #job.shared.palette - 1 or 0
  end)
  return { registers = pens.registers, screen = line(true) .. line(false), foreground = mask .. mask }
end

---@param show phaseshift.Show
---@return phaseshift.Placement[]
local function tile_placements(show)
  local width = 2 * show.job.machine.unit_pixels
  local placements = require("phaseshift.gallery.scene").still(show, { unit = width, step = width })
  for _, placement in ipairs(placements) do
    placement.y = placement.y - placement.y % 8
  end
  return placements
end

---@param out phaseshift.Listing
---@param show phaseshift.Show
local function write(out, show)
  local job = show.job
  local has_tiles = job.machine.draws[job.draw] == "cpc/tile"
  if job.options.behind and job.machine.screen.gap then
    diagnostic.usage(
      "an overscan screen and its foreground leave no memory for a gallery",
      "leave out --behind"
    )
  elseif has_tiles and job.options.play then
    diagnostic.usage("--play moves a sprite, which a tile is not", "choose another --draw kind")
  end
  show:require_room(show.size, room(show))
  out:template("cpc/gallery.asm", show, { origin = ORIGIN, foreground = FOREGROUND }, scenery(job))
  local loops = resources.module("common/z80/gallery")
  out:code("gallery_ram:\n.space %d", loops.ram_size)
  loops.write(
    out,
    show,
    { buffer = "gallery_buffer", placements = has_tiles and tile_placements(show) or nil }
  )
end

---@param wrap fun(bytes: string, origin: integer, name: string): string
---@return fun(program: phaseshift.Program, show: phaseshift.Show): string
local function container(wrap)
  return function(program, show)
    local top = ORIGIN + room(show)
    show:require_origin(program, ABOVE_RESTARTS, top - 1)
    show:require_room(#program.bytes, top - program.origin)
    return wrap(program.bytes, program.origin, show.noun)
  end
end

---@type phaseshift.Gallery
return {
  write = write,
  any_origin = true,
  containers = { dsk = container(containers.dsk), sna = container(containers.sna) },
}
