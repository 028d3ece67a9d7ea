-- The Spectrum's dispatcher for compiled sprites.
--
--   high byte: screen + 0 0 0 y7 y6 y2 y1 y0      low byte: y5 y4 y3 x7 x6 x5 x4 x3
local page = require("phaseshift.compile.tables").page

local floor = math.floor

-- One pair of index tables has the window test built in, for sprites of this width or height.
local COMMON_SIDE = 16
local OUTSIDE = 255

---@type phaseshift.core.Addressing
local ADDRESSING = {
  costs = "z80",
  column_step = 1,
  line_step = 256,
  cell_lines = 8,
  cell_step = 32,
  cell_move = "carry",
}

---@param out phaseshift.Listing
local function write_helpers(out)
  for _, verb in ipairs { "draw", "erase" } do
    local function change_thirds(operation)
      for _, high in ipairs(verb == "erase" and { "h", "d" } or { "h" }) do
        out:code("ld a,%s\n%s8\nld %s,a", high, operation, high)
      end
      out:code("ret")
    end
    for _, alignments in ipairs { 1, 2, 4 } do
      out:label(("ps_compiled_%s_next_cell_%d"):format(verb, alignments))
      out:code("ld b,%d\nld a,l\nadd a,32\nld l,a", 256 - floor(8 / alignments))
      out:code(verb == "erase" and "ld e,a\nret c" or "ret c")
      change_thirds("sub ")
    end
    out:label(("ps_compiled_%s_carry"):format(verb))
    change_thirds("add a,")
  end
end

---The X and Y parts of a slot's offset, plus 1 each, so that adding OUTSIDE to either carries.
---@param size integer bytes from one phase or alignment to the next
---@param first? integer
---@param length? integer of the window, to build the test in
local function slot_part(size, first, length)
  return function(position)
    local outside = first and (position < first or position > first + length - COMMON_SIDE)
    return outside and OUTSIDE or position % 8 * size + 1
  end
end

---@param out phaseshift.Listing
---@param job phaseshift.Job
local function runtime(out, job)
  local window = job.window
  write_helpers(out)
  out:align(256)
  page(out, "ps_compiled_x_tested", slot_part(3, window.x, window.width))
  page(out, "ps_compiled_column", function(x)
    return floor(x / 8)
  end)
  page(out, "ps_compiled_x", slot_part(3))
  page(out, "ps_compiled_y_tested", slot_part(24, window.y, window.height))
  page(out, "ps_compiled_line_low", function(y)
    return floor(y / 8) % 8 * 32
  end)
  page(out, "ps_compiled_line_high", function(y)
    return floor(y / 64) * 8 + y % 8
  end)
  page(out, "ps_compiled_y", slot_part(24))
end

---@param entry phaseshift.CompiledEntry
---@param register string
---@param first integer
---@param count integer
local function test_range(entry, register, first, count)
  if count < 256 then
    entry:add(1, 4, "ld a,%s", register)
    if first > 0 then
      entry:add(2, 7, "sub %d", first)
    end
    entry:add(4, 14, "cp %d\njr nc,@edge", count)
  end
end

---@param entry phaseshift.CompiledEntry
---@param low string
---@param high string
---@param offset integer
---@param sum string
local function add_offset(entry, low, high, offset, sum)
  entry:add(4, 15, "ld a,%s\nadd a,%d\nld %s,a", low, offset % 256, sum)
  entry:add(5, 18, "ld a,%s\nadc a,%d\njr nz,@edge", high, floor(offset / 256) % 256)
end

---Leaves X in L, Y in E and zero in B, unless the sprite is across an edge. A side that is left to the tables
---has only been found to be under 256.
---@param entry phaseshift.CompiledEntry
---@param bank phaseshift.Bank
---@return boolean x_by_table
---@return boolean y_by_table
local function test_window(entry, bank)
  local whole = entry.whole
  if entry.offset_x ~= 0 or entry.offset_y ~= 0 then
    add_offset(entry, "l", "h", entry.offset_x, "c")
    add_offset(entry, "e", "d", entry.offset_y, "b")
    test_range(entry, "c", whole.x, whole.width)
    test_range(entry, "b", whole.y, whole.height)
    entry:add(4, 15, "ld l,c\nld e,b\nld b,0")
    return false, false
  end
  entry:add(5, 19, "ld a,h\nor d\njr nz,@edge\nld b,a")
  if bank.width ~= COMMON_SIDE then
    test_range(entry, "l", whole.x, whole.width)
  end
  if bank.height ~= COMMON_SIDE then
    test_range(entry, "e", whole.y, whole.height)
  end
  return bank.width == COMMON_SIDE, bank.height == COMMON_SIDE
end

---@param entry phaseshift.CompiledEntry
local function pass_empty_rows(entry)
  if entry.top > 3 then
    entry:add(4, 15, "ld a,e\nadd a,%d\nld e,a", entry.top)
  elseif entry.top > 0 then
    entry:add(entry.top, 4 * entry.top, ("inc e\n"):rep(entry.top - 1) .. "inc e")
  end
end

---From HL at the column and DE at the line's low byte, points DE at the screen. An erase points it at the
---background, and keeps the screen's high byte in A'.
---@param entry phaseshift.CompiledEntry
local function find_address(entry)
  entry:add(5, 26, "ld a,(de)\nor (hl)\nex de,hl\nld e,a\ninc h")
  entry:add(4, 20, "ld a,(ps_screen+1)\nadd a,(hl)")
  if entry.erase then
    entry:add(5, 24, "ex af,af'\nld a,(ps_background+1)\nadd a,(hl)")
  end
  entry:add(1, 4, "ld d,a")
end

---@param entry phaseshift.CompiledEntry
---@param bank phaseshift.Bank
local function write_entry(entry, bank)
  local alignments = entry.alignments
  if entry.erase then
    entry:add(6, 24, "ld a,(ps_background)\nor a\njr nz,@edge")
  end
  local x_by_table, y_by_table = test_window(entry, bank)
  local by_table = x_by_table or y_by_table
  entry:add(2, 7, "ld h,hi(ps_compiled_x%s)", x_by_table and "_tested" or "")
  if alignments == 1 then
    entry:add(1, 7, "ld c,(hl)")
  end
  if by_table or alignments > 1 then
    entry:add(3, 14, "ld d,hi(ps_compiled_y%s)\nld a,(de)", y_by_table and "_tested" or "")
    if alignments == 1 then
      entry:add(1, 4, "add a,c")
    else
      entry:add(2, 11, "add a,(hl)\nld c,a")
    end
  end
  if by_table then
    entry:add(2, 7, "jr c,@restore")
  end
  entry:add(1, 4, x_by_table and "inc h" or "dec h")
  entry:add(
    y_by_table and 1 or 2,
    y_by_table and 4 or 7,
    y_by_table and "inc d" or "ld d,hi(ps_compiled_line_low)"
  )
  pass_empty_rows(entry)
  find_address(entry)
  if alignments < 8 then
    entry:add(1, 4, "ld a,l")
  end
  entry:add(4, 21, "ld hl,%s-%d\nadd hl,bc", entry.slots, alignments > 1 and 2 or 1)
  if alignments < 8 then
    for _ = 1, floor(alignments / 2) do
      entry:add(1, 4, "rrca")
    end
    entry:add(3, 11, "or %d\nld b,a", 256 - floor(8 / alignments))
  end
  if entry.erase then
    entry:add(5, 33, "push hl\nex af,af'\nld h,a\nld l,e\nret")
  else
    entry:add(1, 4, "jp (hl)")
  end
  entry:add(0, 14, "; the slot's jump and the routine's exchange follow")
  if by_table then
    entry:add(2, 0, "@restore:\nld h,b\nld d,b")
  end
  entry:add(3, 0, "@edge:\njp %s", entry.clipped)
end

return require("phaseshift.compile").renderer {
  clipped = "spectrum/table",
  refused = { "attribute", "behind" },
  addressing = function()
    return ADDRESSING
  end,
  runtime = runtime,
  entry = write_entry,
  slot_rows = function(alignments)
    return alignments > 1 and 8 or 1
  end,
  jump = "jp",
  prologue = { text = "ex de,hl", size = 1 },
  period = 64,
  helper_cycles = function(y, alignments)
    local new_third = y % 64 == 0
    if alignments == 8 then
      return new_third and 32 or 0
    end
    return new_third and 40 or 59
  end,
  frame_cycles = require("phaseshift.resources").module("common/z80/entries").dispatch_cycles,
}
