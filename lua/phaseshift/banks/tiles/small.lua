-- Small palettes: which colours each holds, and which give way under --reduce.
local colour = require("phaseshift.colour")
local core = require("phaseshift.core")
local faults = require("phaseshift.banks.tiles.faults")
local hardware = require("phaseshift.banks.tiles.hardware")
local palettes = require("phaseshift.banks.tiles.palettes")
local tables = require("phaseshift.tables")

local small = {}

local CLEAR = hardware.CLEAR
local distinct = palettes.distinct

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
  palette.registers = (job.machine.tiles.palettes.encode or palettes.numbers)(colours)
  return palette
end

---All the pens of the batch, if one small palette holds them. No cell need then be looked at.
---@param job phaseshift.Job
---@return integer[][]?
local function lone_set(job)
  local known = distinct(job)
  local pens = tables.merge({}, known.pens)
  pens[#pens + 1] = hardware.of(job).is_map and known.backdrop == CLEAR and CLEAR or nil
  return #pens <= hardware.of(job).palette_size and { pens } or nil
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

---@param job phaseshift.Job
---@return phaseshift.Survey
function small.survey(job)
  local piece = hardware.of(job)
  local found, files, owners = core.tile_survey(piece.palette_size, job.options.reduce), {}, 0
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
      until not (fault and fault.found and job.options.reduce and merge_closest(job, found))
      faults.check(entry.job, 0, added, fault)
    end,
    finish = function()
      return { colour.extra(job, pack(job, found, files)) }
    end,
  }
end

return small
