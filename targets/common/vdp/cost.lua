-- The exact T-states of NAME_draw, with interrupts on, for a sprite that is wholly on screen.
local renderer = require("phaseshift.renderer")
local resources = require("phaseshift.resources")

local entries = resources.module("common/z80/entries")

local cost = {}

---Gives the T-states of a stretch of the runtime, from those on a plain Z80 and its fetches of an opcode.
---@alias phaseshift.Z80Time fun(cycles: integer, fetches: integer): integer

---ps_draw_pieces, when every piece shows and has room.
---@param time phaseshift.Z80Time
---@param layout phaseshift.VdpLayout
---@param count integer
---@return integer
function cost.pieces(time, layout, count)
  local each = time(78, 10) + (layout.entry_size - 2) * time(16, 2)
  for _, axis in ipairs { layout.x, layout.y } do
    local whole = axis.whole
    each = each + (whole and time(69, 11) or time(106, 17))
    each = each + (whole and whole.most - whole.least < 255 and time(14, 2) or 0)
    each = each + (whole and whole.least + axis.bias > 0 and time(7, 1) or 0)
  end
  return count == 0 and time(96, 12) or time(115, 15) + count * each
end

---ps_draw_cells, when nothing is cropped.
---@param time phaseshift.Z80Time
---@param bank phaseshift.TileBank
---@param view integer
---@return integer
function cost.cells(time, bank, view)
  local window, wide, drawn = bank.job.window, bank.hardware.has_attributes, {}
  local columns, size = bank.measure.columns, wide and 2 or 1
  for _, piece in ipairs(bank.cut:pieces(view)) do
    drawn[math.floor(piece.y / 8) * columns + math.floor(piece.x / 8)] = true
  end
  local additions = (window.x > 0 and 2 or 0)
    + (window.y > 0 and 2 or 0)
    + math.min(bank.job.machine.vdp.origin.x, 1)
  local total = time(963, 131) + additions * time(21, 2) + (wide and time(22, 2) or 0)
  local tested = wide and time(38, 5) or time(23, 3)
  local empty, full = tested + time(13 + 10 * size, 1 + 2 * size), tested + time(11 + 28 * size, 2 + 4 * size)
  for row = 0, bank.measure.rows - 1 do
    local last = false
    for cell = row * columns, (row + 1) * columns - 1 do
      local now = drawn[cell] or false
      total = total + (now and full or empty) + (now == last and 0 or now and time(32, 5) or -5)
      last = now
    end
    total = total + time(221 + 11 * size, 25 + size) + (last and 5 or -5)
  end
  return total
end

---@param bank phaseshift.TileBank
---@param code phaseshift.Code its entries
---@param runtime fun(time: phaseshift.Z80Time, bank: phaseshift.TileBank, view: integer): integer where they jump to
---@return { mean: number, worst: integer }
function cost.of(bank, code, runtime)
  local wait = bank.job.machine.timing.fetch_wait or 0
  local function time(cycles, fetches)
    return cycles + wait * fetches
  end
  local own, returns = entries.draw_cycles(code, bank)
  local phases, times = bank.phases_x * bank.phases_y, {}
  for view = 0, bank.frame_count * phases - 1 do
    local index = math.floor(view / phases) + 1
    times[view + 1] = own[index] + (returns[index] and 0 or runtime(time, bank, view))
  end
  return renderer.summary(times)
end

return cost
