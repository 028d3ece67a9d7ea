-- The Spectrum's dispatcher for compiled sprites.
--
--   high byte: screen + 0 0 0 y7 y6 y2 y1 y0      low byte: y5 y4 y3 x7 x6 x5 x4 x3
local page = require("phaseshift.compile.pages").page
local resources = require("phaseshift.resources")

local position = resources.module("common/z80/position")

local floor = math.floor

-- One pair of index tables has the window test built in, for sprites of this width or height.
local COMMON_SIDE = 16
local OUTSIDE = 255
local JUMP_AND_EXCHANGE = 14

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
  return function(at)
    local outside = first and (at < first or at > first + length - COMMON_SIDE)
    return outside and OUTSIDE or at % 8 * size + 1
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

---@param code phaseshift.Code
---@param low string
---@param high string
---@param offset integer
---@param sum string
local function add_offset(code, low, high, offset, sum)
  code:add("ld a,%s\nadd a,%d\nld %s,a", low, offset % 256, sum)
  code:add("ld a,%s\nadc a,%d\njr nz,@edge", high, floor(offset / 256) % 256)
end

---Leaves X in L, Y in E and zero in B, unless the sprite is across an edge. A side that is left to the tables
---has only been found to be under 256.
---@param code phaseshift.Code
---@param entry phaseshift.CompiledEntry
---@param bank phaseshift.Bank
---@return boolean x_by_table
---@return boolean y_by_table
local function test_window(code, entry, bank)
  local whole = entry.whole
  if entry.offset_x ~= 0 or entry.offset_y ~= 0 then
    add_offset(code, "l", "h", entry.offset_x, "c")
    add_offset(code, "e", "d", entry.offset_y, "b")
    code:add(position.test_byte("c", whole.x, whole.width, "@edge"))
    code:add(position.test_byte("b", whole.y, whole.height, "@edge"))
    code:add("ld l,c\nld e,b\nld b,0")
    return false, false
  end
  code:add("ld a,h\nor d\njr nz,@edge\nld b,a")
  if bank.width ~= COMMON_SIDE then
    code:add(position.test_byte("l", whole.x, whole.width, "@edge"))
  end
  if bank.height ~= COMMON_SIDE then
    code:add(position.test_byte("e", whole.y, whole.height, "@edge"))
  end
  return bank.width == COMMON_SIDE, bank.height == COMMON_SIDE
end

---@param code phaseshift.Code
---@param entry phaseshift.CompiledEntry
local function pass_empty_rows(code, entry)
  if entry.top > 3 then
    code:add("ld a,e\nadd a,%d\nld e,a", entry.top)
  else
    code:add(("inc e\n"):rep(entry.top))
  end
end

---From HL at the column and DE at the line's low byte, points DE at the screen. An erase points it at the
---background, and keeps the screen's high byte in A'.
---@param code phaseshift.Code
---@param entry phaseshift.CompiledEntry
local function find_address(code, entry)
  code:add("ld a,(de)\nor (hl)\nex de,hl\nld e,a\ninc h")
  code:add("ld a,(ps_screen+1)\nadd a,(hl)")
  if entry.erase then
    code:add("ex af,af'\nld a,(ps_background+1)\nadd a,(hl)")
  end
  code:add("ld d,a")
end

---@param code phaseshift.Code
---@param entry phaseshift.CompiledEntry
---@param bank phaseshift.Bank
local function write_entry(code, entry, bank)
  local alignments = entry.alignments
  if entry.erase then
    code:add("ld a,(ps_background)\nor a\njr nz,@edge")
  end
  local x_by_table, y_by_table = test_window(code, entry, bank)
  local by_table = x_by_table or y_by_table
  code:add("ld h,hi(ps_compiled_x%s)", x_by_table and "_tested" or "")
  if alignments == 1 then
    code:add("ld c,(hl)")
  end
  if by_table or alignments > 1 then
    code:add("ld d,hi(ps_compiled_y%s)\nld a,(de)", y_by_table and "_tested" or "")
    if alignments == 1 then
      code:add("add a,c")
    else
      code:add("add a,(hl)\nld c,a")
    end
  end
  if by_table then
    code:add("jr c,@restore")
  end
  code:add(x_by_table and "inc h" or "dec h")
  code:add(y_by_table and "inc d" or "ld d,hi(ps_compiled_line_low)")
  pass_empty_rows(code, entry)
  find_address(code, entry)
  if alignments < 8 then
    code:add("ld a,l")
  end
  code:add("ld hl,%s-%d\nadd hl,bc", entry.slots, alignments > 1 and 2 or 1)
  if alignments < 8 then
    for _ = 1, floor(alignments / 2) do
      code:add("rrca")
    end
    code:add("or %d\nld b,a", 256 - floor(8 / alignments))
  end
  if entry.erase then
    code:add("push hl\nex af,af'\nld h,a\nld l,e\nret")
  else
    code:add("jp (hl)")
  end
  code:add("; the slot's jump and the routine's exchange follow")
  code:spend(JUMP_AND_EXCHANGE)
  if by_table then
    code:add("@restore:\nld h,b\nld d,b")
  end
  code:add("@edge:\njp %s", entry.clipped)
end

return require("phaseshift.compile").renderer {
  clipped = "spectrum/table",
  refused = { "attribute", "behind" },
  addressing = function()
    return ADDRESSING
  end,
  runtime = runtime,
  entry = write_entry,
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
  frame_cycles = resources.module("common/z80/entries").dispatch_cycles,
}
