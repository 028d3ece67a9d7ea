-- What tilemap objects and hardware sprites have in common: patterns, and their share of the tile numbers.
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")
local faults = require("phaseshift.banks.tiles.faults")
local hardware = require("phaseshift.banks.tiles.hardware")
local palettes = require("phaseshift.banks.tiles.palettes")

local cut = {}

---@class phaseshift.TileCounts
---@field tile_base integer
---@field tiles integer tile numbers taken
---@field palettes? integer small palettes used
---@field sprites? integer hardware sprites in the largest frame
---@field sprite_limit? integer
---@field on_line? integer the most on one scan line
---@field line_limit? integer

---@class phaseshift.TileBank: phaseshift.Bank
---@field hardware phaseshift.TileHardware
---@field cut phaseshift.core.Tiles
---@field measure phaseshift.core.TileMeasure
---@field counts phaseshift.TileCounts
---@field phases_x integer
---@field phases_y integer
---@field palettes phaseshift.TilePalette[] those that it uses
---@field colour_data? string the second half of each pattern of the `row_colours` encoding
---@field tables string

---Cuts the sprite, and sets all but what depends on the form of its tables.
---@param bank phaseshift.TileBank
---@param sprite phaseshift.Sprite
---@param part string what its tables are called
function cut.build(bank, sprite, part)
  local job, options = bank.job, bank.job.options
  local piece, base = hardware.of(job), hardware.base(job)
  job.shared.next_tile = job.shared.next_tile or {}
  local first = not options.overlay and job.shared.next_tile[base] or base
  local pens, request = palettes.pens(sprite, job)
  request.palettes, request.first_tile = palettes.of(job).palettes, first
  request.layers, request.allow_crowding = job.machine.tiles.layers ~= nil, options.flicker
  request.off_grid = not (piece.is_map or options.on_grid)
  local made, fault = core.cut_tiles(pens, piece, request)
  if fault and fault.code == "too-many-tiles" and request.off_grid then
    -- Frames that were put together from a few tiles repeat them only on the grid.
    request.off_grid = false
    made = core.cut_tiles(pens, piece, request)
  end
  bank.cut = made or faults.check(job, first, made, fault)
  bank.hardware, bank.measure, bank.tables = piece, bank.cut:measure(), bank.cut:tables()
  bank.phases_x, bank.phases_y, bank.palettes = request.phases_x, request.phases_y, {}
  for index, number in ipairs(bank.measure.palettes) do
    bank.palettes[index] = request.palettes[number + 1]
  end
  bank.counts = { tile_base = first, tiles = bank.measure.patterns * piece.step }
  bank.remark = ("%s from %d"):format(diagnostic.count(bank.counts.tiles, "tile"), first)
  if job.machine.tiles.palettes then
    bank.counts.palettes = #bank.palettes
    bank.remark = bank.remark .. ", " .. diagnostic.count(#bank.palettes, "palette")
  end
  if not options.overlay then
    job.shared.next_tile[base] = first + bank.counts.tiles
  end

  local split = piece.encoding == "row_colours" and piece.height
  bank.data = bank.cut:patterns(0, split or piece.pattern_size)
  bank.colour_data = split and bank.cut:patterns(split, split) or nil
  bank.beside =
    { { part = part, data = bank.tables }, split and { part = "colours", data = bank.colour_data } or nil }
  bank.size = bank.measure.patterns * piece.pattern_size
end

---Writes the patterns, and then whatever `emit_frame` does for each frame.
---@param bank phaseshift.TileBank
---@param out phaseshift.Listing
---@param suffix? string of the labels that NAME_frames lists; with none, only the patterns are written
---@param emit_frame fun(bank: phaseshift.TileBank, out: phaseshift.Listing, frame: integer)
function cut.emit(bank, out, suffix, emit_frame)
  local label = bank.label
  out:equate(label .. "_tile_base", bank.counts.tile_base)
  out:equate(label .. "_tile_count", bank.counts.tiles)
  out:label(label .. "_assets_begin")
  out:label(label .. "_tiles")
  out:bytes(bank.data)
  if bank.colour_data then
    out:label(label .. "_colours")
    out:bytes(bank.colour_data)
  end
  if suffix and bank.frame_count > 1 then
    out:label(label .. "_frames")
    for frame = 0, bank.frame_count - 1 do
      out:pointers(bank:frame_label(frame) .. suffix)
    end
  end
  for frame = 0, suffix and bank.frame_count - 1 or -1 do
    emit_frame(bank, out, frame)
  end
  out:label(label .. "_assets_end")
end

return cut
