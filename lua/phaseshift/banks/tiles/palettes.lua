-- The ways in which a batch's pieces may be coloured: one palette, several small ones, or a colour for each sprite.
local colour = require("phaseshift.colour")
local core = require("phaseshift.core")
local faults = require("phaseshift.banks.tiles.faults")
local hardware = require("phaseshift.banks.tiles.hardware")
local tables = require("phaseshift.tables")

local palettes = {}

local CLEAR, NO_PEN = hardware.CLEAR, hardware.NO_PEN

---A list of the pen for each value of a pixel, from 0.
---@class phaseshift.TilePalette
---@field [integer] integer
---@field attribute integer the bits that choose it
---@field registers? string a small palette in the machine's format

---@class phaseshift.TilePens
---@field pens integer[] those that pixels may have
---@field merged integer[]? for each pen from 0, the one that it counts as
---@field backdrop integer the pen behind a tilemap, or CLEAR
---@field reduced boolean? --reduce has merged pens of different colours

---@class phaseshift.TileColours
---@field palettes phaseshift.TilePalette[]
---@field shared? phaseshift.Pen[] the colours that layered sprites share

---@param job phaseshift.Job
---@return phaseshift.Pen
function palettes.backdrop(job)
  return colour.snap(job.options.backdrop or job.machine.tiles.backdrop or 0, job.machine)
end

---Pens that are one colour on the machine count as the first of them, unless a pixel's value is its pen.
---@param job phaseshift.Job
---@return phaseshift.TilePens
function palettes.distinct(job)
  if not job.shared.tile_pens then
    local tiles, pens, merged, first, repeats = assert(job.machine.tiles), {}, {}, {}, false
    local by_colour = tiles.palettes or tiles.layers or tiles.encoding == "row_colours"
    for position, pen in ipairs(job.shared.palette) do
      local known = by_colour and pen.drawn and first[pen.rgb]
      merged[position] = known or position - 1
      repeats = repeats or merged[position] ~= position - 1
      if not known and (pen.drawn or job.machine.colours.pens == 2) then
        first[pen.rgb], pens[#pens + 1] = position - 1, position - 1
      end
    end
    local opaque = tiles.palettes and first[palettes.backdrop(job).rgb]
      or not by_colour and pens[1] == 0 and 0
    local backdrop = hardware.of(job).is_map and opaque or CLEAR
    job.shared.tile_pens = { pens = pens, merged = repeats and merged or nil, backdrop = backdrop }
  end
  return job.shared.tile_pens
end

---@param sprite phaseshift.Sprite
---@param job phaseshift.Job
---@return phaseshift.core.Pens pens
---@return phaseshift.core.TileRequest grid
function palettes.pens(sprite, job)
  local known, pens = palettes.distinct(job), colour.pens(sprite, job)
  if known.merged then
    core.merge_pens(pens, known.merged)
  end
  local across, down = hardware.phases(job)
  return pens, { phases_x = across, phases_y = down, backdrop = known.backdrop }
end

---@param job phaseshift.Job
---@return phaseshift.TilePalette
local function only_palette(job)
  local palette = { CLEAR, attribute = 0 }
  for value = 1, 15 do
    palette[value + 1] = NO_PEN
  end
  for _, pen in ipairs(palettes.distinct(job).pens) do
    local value = job.machine.tiles.encoding == "row_colours" and job.shared.palette[pen + 1].number or pen
    palette[value + 1] = pen
  end
  return palette
end

---A palette for each colour that a sprite may have as its own.
---@param job phaseshift.Job
---@param shared integer[] pens
---@return phaseshift.TileColours
local function layered(job, shared)
  local layers, found = assert(job.machine.tiles.layers), { palettes = {}, shared = {} }
  for index, pen in ipairs(palettes.distinct(job).pens) do
    local palette = { CLEAR, NO_PEN, NO_PEN, NO_PEN, attribute = job.shared.palette[pen + 1].number }
    for position, value in ipairs(layers.shared or {}) do
      palette[value + 1] = shared[position] or NO_PEN
    end
    palette[layers.own + 1] = pen
    found.palettes[index] = palette
  end
  for position in ipairs(layers.shared or {}) do
    found.shared[position] = shared[position] and job.shared.palette[shared[position] + 1]
      or palettes.backdrop(job)
  end
  return found
end

---@param job phaseshift.Job
---@return phaseshift.TileColours
function palettes.of(job)
  job.shared.tile_colours = job.shared.tile_colours
    or job.machine.tiles.layers and layered(job, {})
    or { palettes = { only_palette(job) } }
  return job.shared.tile_colours
end

---@param colours phaseshift.Pen[]
---@return string
function palettes.numbers(colours)
  local bytes = {}
  for position, pen in ipairs(colours) do
    bytes[position] = string.char(pen.number or 0)
  end
  return table.concat(bytes)
end

---Shares the colours that the most cells use, since each cell needs a sprite for every other colour.
---@param job phaseshift.Job
---@param found phaseshift.core.TileSurvey
---@return string registers
local function share_colours(job, found)
  local pens = tables.merge({}, palettes.distinct(job).pens)
  table.sort(pens, function(one, other)
    local lead = found:cells(one) - found:cells(other)
    return lead > 0 or lead == 0 and one < other
  end)
  job.shared.tile_colours = layered(job, pens)
  return palettes.numbers(job.shared.tile_colours.shared)
end

---Settles small palettes or shared colours, on a machine that has either.
---@param job phaseshift.Job
---@return phaseshift.Survey?
function palettes.survey(job)
  local piece, tiles = hardware.of(job), assert(job.machine.tiles)
  if tiles.palettes then
    return require("phaseshift.banks.tiles.small").survey(job)
  elseif not (tiles.layers and tiles.layers.shared) then
    return nil
  end
  local found = core.tile_survey(0)
  return {
    add = function(_, sprite, entry)
      local pens, grid = palettes.pens(sprite, entry.job)
      faults.check(entry.job, 0, found:add(pens, piece, grid, 0))
    end,
    finish = function()
      return { colour.extra(job, share_colours(job, found)) }
    end,
  }
end

return palettes
