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
local function distinct(job)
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
  local known, pens = distinct(job), colour.pens(sprite, job)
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
  for _, pen in ipairs(distinct(job).pens) do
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
  for index, pen in ipairs(distinct(job).pens) do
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
local function numbers(colours)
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
  local pens = tables.merge({}, distinct(job).pens)
  table.sort(pens, function(one, other)
    local lead = found:cells(one) - found:cells(other)
    return lead > 0 or lead == 0 and one < other
  end)
  job.shared.tile_colours = layered(job, pens)
  return numbers(job.shared.tile_colours.shared)
end

---@param job phaseshift.Job
---@param pens integer[] in rising order
---@param by_brightness boolean?
---@return integer[] pens for each value of a pixel
local function in_order(job, pens, by_brightness)
  local piece, backdrop, batch = hardware.of(job), distinct(job).backdrop, job.shared.palette
  local function rank(pen)
    return pen == backdrop and -math.huge or by_brightness and pen - 64 * core.luma(batch[pen + 1].rgb) or pen
  end
  table.sort(pens, function(one, other)
    return rank(one) < rank(other)
  end)
  if not piece.is_map then
    table.insert(pens, 1, CLEAR)
  end
  return pens
end

---@param job phaseshift.Job
---@param pens integer[] for each value of a pixel
---@return phaseshift.TilePalette
local function small_palette(job, pens)
  local piece, batch, colours = hardware.of(job), job.shared.palette, {}
  for position = 1, math.floor(2 ^ piece.bits) do
    colours[position] = batch[(pens[position] or CLEAR) + 1] or palettes.backdrop(job)
  end
  local palette = pens --[[@as phaseshift.TilePalette]]
  palette.registers = (job.machine.tiles.palettes.encode or numbers)(colours)
  return palette
end

---All the pens of the batch, if one small palette holds them. No cell need then be looked at.
---@param job phaseshift.Job
---@return integer[][]?
local function lone_set(job)
  local known = distinct(job)
  local pens = tables.merge({}, known.pens)
  pens[#pens + 1] = hardware.of(job).is_map and known.backdrop == CLEAR and CLEAR or nil
  return job.machine.tiles.palettes and #pens <= hardware.of(job).palette_size and { pens } or nil
end

---For --reduce: makes one of the two colours that can best be spared.
---@param job phaseshift.Job
---@param found phaseshift.core.TileSurvey
---@return boolean merged
local function merge_closest(job, found)
  local known, colours, merged = distinct(job), {}, {}
  for position, pen in ipairs(job.shared.palette) do
    colours[position], merged[position] = pen.rgb, known.merged and known.merged[position] or position - 1
  end
  local gone, into = found:merge(colours, known.backdrop)
  if not gone then
    return false
  end
  for position, pen in ipairs(merged) do
    merged[position] = pen == gone and into or pen
  end
  for index = #known.pens, 1, -1 do
    if known.pens[index] == gone then
      table.remove(known.pens, index)
    end
  end
  known.merged, known.reduced = merged, true
  return true
end

---The fewest palettes that a search finds.
---@param job phaseshift.Job
---@param found phaseshift.core.TileSurvey
---@param files string[] of the survey's owners
---@return integer[][] pens for each value of each
local function packed(job, found, files)
  local limits, backdrop, list = assert(job.machine.tiles.palettes), distinct(job).backdrop, {}
  local sets, fault
  repeat
    if found:most() <= hardware.of(job).palette_size then
      sets, fault = found:pack(limits.count)
    end
  until sets or not (job.options.reduce and merge_closest(job, found))
  if fault then
    fault.file = files[fault.owner]
  end
  local by_brightness = limits.light_first and not (job.shared.palette.indexed or job.options.palette)
  for _, set in ipairs(lone_set(job) or faults.check(job, 0, sets, fault)) do
    local pens = in_order(job, set, by_brightness)
    -- A tilemap's blank tile has palette 0, which must therefore hold the backdrop.
    local leads = pens[1] == backdrop and list[1] and list[1][1] ~= backdrop
    table.insert(list, leads and 1 or #list + 1, pens)
  end
  list[1] = list[1] or in_order(job, {})
  return list
end

---Palettes as --palette lists them if the art allows; else as the art's indices do, if that takes no more.
---@param job phaseshift.Job
---@param found phaseshift.core.TileSurvey
---@param files string[] of the survey's owners
---@return integer[][] pens for each value of each
local function choose(job, found, files)
  local known, given = distinct(job), job.options.palette
  local listed = (given or job.shared.palette.indexed)
    and require("phaseshift.banks.tiles.listed").palettes(
      job,
      known,
      not given and lone_set(job) or found:sets()
    )
  if given and listed and not known.reduced then
    return listed
  end
  local list = packed(job, found, files)
  return listed and not known.reduced and #listed <= #list and listed or list
end

---@param job phaseshift.Job
---@param found phaseshift.core.TileSurvey
---@param files string[] of the survey's owners
---@return string registers
local function pack(job, found, files)
  local tiles, list, registers = assert(job.machine.tiles), {}, {}
  for position, pens in ipairs(choose(job, found, files)) do
    list[position] = small_palette(job, pens)
  end
  for position, palette in ipairs(list) do
    palette.attribute, registers[position] =
      (position - 1) * (tiles.attributes.palette or 0), palette.registers
  end
  job.shared.tile_colours = { palettes = list }
  return table.concat(registers)
end

---Settles small palettes or shared colours, on a machine that has either.
---@param job phaseshift.Job
---@return phaseshift.Survey?
function palettes.survey(job)
  local piece, tiles = hardware.of(job), assert(job.machine.tiles)
  if not (tiles.palettes or tiles.layers and tiles.layers.shared) then
    return nil
  end
  local found = core.tile_survey(tiles.palettes and piece.palette_size or 0, job.options.reduce)
  local files, owners = {}, 0
  return {
    add = function(_, sprite, entry)
      if lone_set(job) and not job.options.palette then
        return
      end
      owners = owners + 1
      files[owners] = sprite.file
      local added, fault
      repeat
        local pens, grid = palettes.pens(sprite, entry.job)
        added, fault = found:add(pens, piece, grid, owners)
      until added or not (job.options.reduce and fault.found and merge_closest(job, found))
      faults.check(entry.job, 0, added, fault)
    end,
    finish = function()
      return {
        colour.extra(job, tiles.palettes and pack(job, found, files) or share_colours(job, found)),
      }
    end,
  }
end

return palettes
