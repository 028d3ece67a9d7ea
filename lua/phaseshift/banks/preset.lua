-- Bitmap banks as another library's routines take them.
local bitmap = require("phaseshift.banks.bitmap")
local diagnostic = require("phaseshift.diagnostic")
local presets = require("phaseshift.presets")

local kind = {}

local CELL = 8

---@param bank phaseshift.BitmapBank
---@return string
local function padded_bytes(bank)
  return bank.padded
end

---SP1 moves a sprite down by reading from above it, so every column has a clear cell before and after it.
---@param bank phaseshift.BitmapBank
local function pad_columns(bank)
  local clear = bank.job.machine.layout.mask == "none" and "\0" or "\255\0"
  bank.cell_rows = math.ceil(bank.height / CELL) + 1
  local size, tail = bank.height * #clear, clear:rep(bank.cell_rows * CELL - bank.height)
  local parts = { clear:rep(CELL) }
  for offset = 0, #bank.data - 1, size do
    parts[#parts + 1] = bank.data:sub(offset + 1, offset + size) .. tail
  end
  bank.padded, bank.cell_size, bank.bytes = table.concat(parts), CELL * #clear, padded_bytes
  bank.size = #bank.padded + (bank.frame_count > 1 and 2 * bank.frame_count or 0)
end

---@param bank phaseshift.BitmapBank
---@param sprite phaseshift.Sprite
function kind.build(bank, sprite)
  local name = bank.job.options.preset
  local preset = presets.by_name[name]
  local width = preset.tile_columns and preset.tile_columns * bank.job.machine.unit_pixels
  if width and (bank.width ~= width or bank.height ~= CELL) then
    diagnostic.raise {
      code = "preset-size",
      message = ("--preset %s takes tiles of %dx%d, not %dx%d"):format(
        name,
        width,
        CELL,
        bank.width,
        bank.height
      ),
      help = ("cut the picture with --frame %dx%d"):format(width, CELL),
    }
  end
  bitmap.build(bank, sprite)
  if preset.cells then
    pad_columns(bank)
  end
end

---@param bank phaseshift.BitmapBank
---@param out phaseshift.Listing
function kind.emit(bank, out)
  local label, columns = bank.label, bank.measure.columns
  out:equate(label .. "_columns", columns)
  if not bank.padded then
    return bitmap.emit(bank, out)
  end
  local column_size = bank.cell_rows * bank.cell_size
  out:equate(label .. "_rows", bank.cell_rows)
  out:equate(label .. "_column_size", column_size)
  out:label(label .. "_assets_begin")
  out:label(label .. "_cells")
  out:bytes(bank.padded)
  for frame = 0, bank.frame_count - 1 do
    local offset = bank.cell_size + frame * columns * column_size
    out:equate(bank:frame_label(frame) .. "_graphic", ("%s_cells+%d"):format(label, offset))
  end
  if bank.frame_count > 1 then
    out:label(label .. "_frames")
    for frame = 0, bank.frame_count - 1 do
      out:pointers(bank:frame_label(frame) .. "_graphic")
    end
  end
  out:label(label .. "_assets_end")
end

return kind
