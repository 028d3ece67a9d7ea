-- Objects for a tilemap: one set of tiles, and a map for each phase of each frame.
local cut = require("phaseshift.banks.tiles.cut")

local tiles = { survey = require("phaseshift.banks.tiles.palettes").survey }

---@param bank phaseshift.TileBank
---@param sprite phaseshift.Sprite
function tiles.build(bank, sprite)
  cut.build(bank, sprite, "map")
  local pointers = bank.phases_x * bank.phases_y + (bank.frame_count > 1 and 1 or 0)
  bank.size = bank.size + #bank.tables + 2 * pointers * bank.frame_count
end

---@param bank phaseshift.TileBank
---@param out phaseshift.Listing
---@param frame integer
local function emit_frame(bank, out, frame)
  local label, piece, names = bank:frame_label(frame), bank.hardware, {}
  out:label(label .. "_phase_table")
  for y = 0, piece.height - 1, math.floor(piece.height / bank.phases_y) do
    for x = 0, piece.width - 1, math.floor(piece.width / bank.phases_x) do
      names[#names + 1] = ("%s_phase_%d_%d"):format(label, x, y)
      out:pointers(names[#names])
    end
  end
  for phase, name in ipairs(names) do
    out:label(name)
    out:bytes(bank.tables, bank.cut:span(frame * #names + phase - 1))
  end
end

---@param bank phaseshift.TileBank
---@param out phaseshift.Listing
function tiles.emit(bank, out)
  out:equate(bank.label .. "_columns", bank.measure.columns)
  out:equate(bank.label .. "_rows", bank.measure.rows)
  cut.emit(bank, out, "_phase_table", emit_frame)
end

return tiles
