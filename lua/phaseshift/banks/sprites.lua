-- Objects made of hardware sprites: one set of patterns, and a list of pieces for each frame.
local cut = require("phaseshift.banks.tiles.cut")
local diagnostic = require("phaseshift.diagnostic")

local sprites = { survey = require("phaseshift.banks.tiles.palettes").survey }

---@param bank phaseshift.TileBank
---@return integer
local function size_of_tables(bank)
  return #bank.tables + (bank.frame_count > 1 and 2 * bank.frame_count or 0)
end

---@param bank phaseshift.TileBank
---@param sprite phaseshift.Sprite
function sprites.build(bank, sprite)
  cut.build(bank, sprite, "pieces")
  local counts = bank.counts
  counts.sprites, counts.sprite_limit = bank.measure.most_pieces, bank.hardware.sprites
  counts.on_line, counts.line_limit = bank.measure.most_on_line, bank.hardware.per_line
  bank.remark = ("%s, %d of %s, %d of %d on a line"):format(
    bank.remark,
    counts.sprites,
    diagnostic.count(counts.sprite_limit, "hardware sprite"),
    counts.on_line,
    counts.line_limit
  )
  bank.size = bank.size + size_of_tables(bank)
end

---Leaves the lists of pieces out of the source, for a renderer whose code holds them.
---@param bank phaseshift.TileBank
function sprites.omit_tables(bank)
  bank.size, bank.tables_omitted = bank.size - size_of_tables(bank), true
end

---@param bank phaseshift.TileBank
---@param out phaseshift.Listing
---@param frame integer
local function emit_frame(bank, out, frame)
  out:label(bank:frame_label(frame) .. "_pieces")
  out:bytes(bank.tables, bank.cut:span(frame))
end

---@param bank phaseshift.TileBank
---@param out phaseshift.Listing
function sprites.emit(bank, out)
  cut.emit(bank, out, not bank.tables_omitted and "_pieces" or nil, emit_frame)
end

return sprites
