-- The BBC Micro's dispatcher for compiled sprites. Routines draw at ps_target, and erase from ps_source.
local pages = require("phaseshift.compile.pages")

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
  write_helpers(out, cell_step - 8)
  out:align(256)
  pages.page(out, "ps_compiled_x", function(x)
    return x % unit * 3
  end)
  pages.page(out, "ps_compiled_y", function(y)
    return y % 8 * unit * 3
  end)
  pages.addresses(out, "ps_compiled_line", function(y)
    return floor(y / 8) * cell_step + y % 8
  end)
  if unit < 8 then
    pages.addresses(out, "ps_compiled_column", function(x)
      return floor(x / unit) * 8
    end)
  end
end

---@param code phaseshift.Code
---@param position string
---@param offset integer
---@param index string the register that takes the low byte; the high byte is left in A
local function add_offset(code, position, offset, index)
  code:add("lda %s\nclc\nadc #%d\nta%s", position, offset % 256, index)
  code:add("lda %s+1\nadc #%d", position, floor(offset / 256) % 256)
end

---Leaves the low bytes of the position in X and Y and the carry clear, unless the sprite is across an edge.
---No branch is taken on the way, since its time would depend on its address.
---@param code phaseshift.Code
---@param entry phaseshift.CompiledEntry
---@return string? x_high where the high byte of X is, if it can be other than zero
local function test_window(code, entry)
  local whole = entry.whole
  local right, bottom, x_high = whole.x + whole.width, whole.y + whole.height, "ps_x+1"
  if entry.offset_x ~= 0 or entry.offset_y ~= 0 then
    x_high = "ps_last"
    add_offset(code, "ps_x", entry.offset_x, "x")
    code:add("sta %s", x_high)
    add_offset(code, "ps_y", entry.offset_y, "y")
  else
    code:add("ldx ps_x\nldy ps_y\nlda ps_y+1")
  end
  if right < 256 then
    code:add("ora %s", x_high)
  end
  code:add("bne @edge")
  if whole.y > 0 then
    code:add("cpy #%d\nbcc @edge", whole.y)
  end
  if bottom < 256 then
    code:add("cpy #%d\nbcs @edge", bottom)
  end
  local function test_x(limit, branch)
    code:add("cpx #%d", limit % 256)
    if right >= 256 then
      code:add("lda %s\nsbc #%d", x_high, floor(limit / 256))
    end
    code:add("%s @edge", branch)
  end
  if whole.x > 0 then
    test_x(whole.x, "bcc")
  end
  test_x(right, "bcs")
  return right >= 256 and x_high or nil
end

---@param code phaseshift.Code
---@param entry phaseshift.CompiledEntry
---@param unit integer
---@param x_high string?
local function find_address(code, entry, unit, x_high)
  code:add(unit == 8 and "txa\nand #$f8" or "lda ps_compiled_column_low,x")
  code:add("adc ps_compiled_line_low+%d,y\nsta ps_target", entry.top)
  if entry.erase then
    code:add("sta ps_source")
  end
  code:add("lda ps_compiled_line_high+%d,y", entry.top)
  if unit < 8 then
    code:add("adc ps_compiled_column_high,x")
  end
  for _ = 1, x_high and floor(8 / unit) or 0 do
    code:add("adc %s", x_high)
  end
  if entry.erase then
    code:add("adc #0\ntax\nadc ps_background\nsta ps_source+1\ntxa")
  end
  code:add("adc ps_screen\nsta ps_target+1")
end

---@param code phaseshift.Code
---@param entry phaseshift.CompiledEntry
---@param bank phaseshift.Bank
local function write_entry(code, entry, bank)
  local alignments = entry.alignments
  local x_high = test_window(code, entry)
  code:add("lda ps_compiled_x,x")
  if alignments > 1 then
    code:add("adc ps_compiled_y,y")
  end
  code:add("adc #lo(%s)\nsta ps_skip", entry.slots)
  code:add("lda #hi(%s)\nadc #0\nsta ps_skip+1", entry.slots)
  find_address(code, entry, bank.job.machine.unit_pixels, x_high)
  if alignments < 8 then
    code:add("tya")
    if entry.top % 8 > 0 then
      code:add("adc #%d", entry.top % 8)
    end
    for _ = 1, floor(alignments / 2) do
      code:add("lsr a")
    end
    code:add("ora #%d\ntax", 256 - floor(8 / alignments))
  end
  code:add("jmp (ps_skip) ; to a slot's jump")
  code:spend(3) -- that jump
  code:add("@edge:\njmp %s", entry.clipped)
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
  zero_page = require("phaseshift.resources").module("bbc/zero_page").holds,
  jump = "jmp",
  period = 8,
  helper_cycles = function(_, alignments)
    return alignments < 8 and 31 or 0
  end,
  frame_cycles = frame_cycles,
}
