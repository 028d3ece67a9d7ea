-- The BBC Micro's dispatcher for compiled sprites. Routines draw at ps_target, and erase from ps_source.
local page = require("phaseshift.compile.tables").page

local floor = math.floor

---@param job phaseshift.Job
---@return phaseshift.core.Addressing
local function addressing(job)
  return {
    costs = "mos6502",
    column_step = 8,
    line_step = 1,
    cell_lines = 8,
    cell_step = job.machine.screen.columns * 8,
    cell_move = "linear",
  }
end

---@param out phaseshift.Listing
---@param step integer from the line past a cell's last to the first of the cell below
local function write_helpers(out, step)
  local function advance(pointer)
    out:code("clc")
    for byte, amount in ipairs { step % 256, floor(step / 256) } do
      out:code("lda %s+%d\nadc #%d\nsta %s+%d", pointer, byte - 1, amount, pointer, byte - 1)
    end
  end
  for _, alignments in ipairs { 1, 2, 4 } do
    out:label("ps_compiled_erase_next_cell_" .. alignments)
    advance("ps_source")
    out:label("ps_compiled_draw_next_cell_" .. alignments)
    advance("ps_target")
    out:code("ldx #%d\nrts", 256 - floor(8 / alignments))
  end
end

---@param out phaseshift.Listing
---@param job phaseshift.Job
local function runtime(out, job)
  local unit, cell_step = job.machine.unit_pixels, addressing(job).cell_step
  local function addresses(name, address_at)
    page(out, name .. "_low", function(position)
      return address_at(position) % 256
    end)
    page(out, name .. "_high", function(position)
      return floor(address_at(position) / 256)
    end)
  end
  write_helpers(out, cell_step - 8)
  out:align(256)
  page(out, "ps_compiled_x", function(x)
    return x % unit * 3
  end)
  page(out, "ps_compiled_y", function(y)
    return y % 8 * unit * 3
  end)
  addresses("ps_compiled_line", function(y)
    return floor(y / 8) * cell_step + y % 8
  end)
  if unit < 8 then
    addresses("ps_compiled_column", function(x)
      return floor(x / unit) * 8
    end)
  end
end

---@param entry phaseshift.CompiledEntry
---@param position string
---@param offset integer
---@param index string the register that takes the low byte; the high byte is left in A
local function add_offset(entry, position, offset, index)
  entry:add(6, 9, "lda %s\nclc\nadc #%d\nta%s", position, offset % 256, index)
  entry:add(4, 5, "lda %s+1\nadc #%d", position, floor(offset / 256) % 256)
end

---Leaves the low bytes of the position in X and Y and the carry clear, unless the sprite is across an edge.
---No branch is taken on the way, since its time would depend on its address.
---@param entry phaseshift.CompiledEntry
---@return string? x_high where the high byte of X is, if it can be other than zero
local function test_window(entry)
  local whole = entry.whole
  local right, bottom, x_high = whole.x + whole.width, whole.y + whole.height, "ps_x+1"
  if entry.offset_x ~= 0 or entry.offset_y ~= 0 then
    x_high = "ps_last"
    add_offset(entry, "ps_x", entry.offset_x, "x")
    entry:add(2, 3, "sta %s", x_high)
    add_offset(entry, "ps_y", entry.offset_y, "y")
  else
    entry:add(6, 9, "ldx ps_x\nldy ps_y\nlda ps_y+1")
  end
  if right < 256 then
    entry:add(2, 3, "ora %s", x_high)
  end
  entry:add(2, 2, "bne @edge")
  if whole.y > 0 then
    entry:add(4, 4, "cpy #%d\nbcc @edge", whole.y)
  end
  if bottom < 256 then
    entry:add(4, 4, "cpy #%d\nbcs @edge", bottom)
  end
  local function test_x(limit, branch)
    entry:add(2, 2, "cpx #%d", limit % 256)
    if right >= 256 then
      entry:add(4, 5, "lda %s\nsbc #%d", x_high, floor(limit / 256))
    end
    entry:add(2, 2, "%s @edge", branch)
  end
  if whole.x > 0 then
    test_x(whole.x, "bcc")
  end
  test_x(right, "bcs")
  return right >= 256 and x_high or nil
end

---@param entry phaseshift.CompiledEntry
---@param unit integer
---@param x_high string?
local function find_address(entry, unit, x_high)
  entry:add(3, 4, unit == 8 and "txa\nand #$f8" or "lda ps_compiled_column_low,x")
  entry:add(5, 7, "adc ps_compiled_line_low+%d,y\nsta ps_target", entry.top)
  if entry.erase then
    entry:add(2, 3, "sta ps_source")
  end
  entry:add(3, 4, "lda ps_compiled_line_high+%d,y", entry.top)
  if unit < 8 then
    entry:add(3, 4, "adc ps_compiled_column_high,x")
  end
  for _ = 1, x_high and floor(8 / unit) or 0 do
    entry:add(2, 3, "adc %s", x_high)
  end
  if entry.erase then
    entry:add(9, 13, "adc #0\ntax\nadc ps_background\nsta ps_source+1\ntxa")
  end
  entry:add(5, 7, "adc ps_screen\nsta ps_target+1")
end

---@param entry phaseshift.CompiledEntry
---@param bank phaseshift.Bank
local function write_entry(entry, bank)
  local alignments = entry.alignments
  local x_high = test_window(entry)
  entry:add(3, 4, "lda ps_compiled_x,x")
  if alignments > 1 then
    entry:add(3, 4, "adc ps_compiled_y,y")
  end
  entry:add(4, 5, "adc #lo(%s)\nsta ps_skip", entry.slots)
  entry:add(6, 7, "lda #hi(%s)\nadc #0\nsta ps_skip+1", entry.slots)
  find_address(entry, bank.job.machine.unit_pixels, x_high)
  if alignments < 8 then
    entry:add(1, 2, "tya")
    if entry.top % 8 > 0 then
      entry:add(2, 2, "adc #%d", entry.top % 8)
    end
    for _ = 1, floor(alignments / 2) do
      entry:add(1, 2, "lsr a")
    end
    entry:add(3, 4, "ora #%d\ntax", 256 - floor(8 / alignments))
  end
  entry:add(3, 8, "jmp (ps_skip) ; to a slot's jump")
  entry:add(3, 0, "@edge:\njmp %s", entry.clipped)
end

---The dispatcher indexes two tables, which follow its code and may cross a page.
---@param bank phaseshift.Bank
---@param frame integer
---@param origin integer
---@return integer
local function frame_cycles(bank, frame, origin)
  local low = origin + 14
  return 21 + floor((low % 256 + frame) / 256) + floor(((low + bank.frame_count) % 256 + frame) / 256)
end

return require("phaseshift.compile").renderer {
  clipped = "bbc/table",
  refused = { "behind" },
  addressing = addressing,
  runtime = runtime,
  entry = write_entry,
  slot_rows = function(alignments)
    return alignments > 1 and 8 or 1
  end,
  jump = "jmp",
  period = 8,
  helper_cycles = function(_, alignments)
    return alignments < 8 and 31 or 0
  end,
  frame_cycles = frame_cycles,
}
