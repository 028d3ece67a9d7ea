-- The CPC's dispatcher for compiled sprites. Times here are in microseconds, of four T-states each.
local pages = require("phaseshift.compile.pages")
local resources = require("phaseshift.resources")

local cost = resources.module("cpc/cost")
local position = resources.module("cpc/position")

local floor = math.floor

local T_STATES, JUMP_SIZE, TALLEST_SCREEN = 4, 3, 264
local JUMP_AND_EXCHANGE = 4
local POINTERS = { draw = { "hl" }, erase = { "hl", "de" } }

---@param job phaseshift.Job
---@return phaseshift.core.Addressing
local function addressing(job)
  local screen = job.machine.screen
  return {
    costs = "z80_rounded",
    column_step = 1,
    line_step = 0x800,
    cell_lines = 8,
    cell_step = screen.columns,
    cell_move = screen.gap and "helper" or "linear",
    columns_carry = true,
  }
end

---@param out phaseshift.Listing
---@param job phaseshift.Job
local function runtime(out, job)
  local screen, pixels = job.machine.screen, job.machine.unit_pixels
  out:template("cpc/compiled.asm", screen, POINTERS)
  local function offset(y)
    return y % 8 * 0x800 + floor(y / 8) * screen.columns + (screen.gap and y >= screen.gap and 0x3800 or 0)
  end
  local function lines(name, first)
    pages.addresses(out, name, function(y)
      return offset(first + y)
    end)
  end
  out:align(256)
  pages.page(out, "ps_compiled_x", function(x)
    return x % pixels * JUMP_SIZE
  end)
  lines("ps_compiled_line", 0)
  pages.page(out, "ps_compiled_y", function(y)
    return y % 8 * pixels * JUMP_SIZE
  end)
  if screen.height > 256 then
    lines("ps_compiled_last_line", 256)
  end
end

---@param code phaseshift.Code
---@param x integer
---@param y integer
local function move(code, x, y)
  if x ~= 0 then
    code:add("ld bc,%d\nadd hl,bc", x % 65536)
  end
  if y > 0 and y <= 3 then
    code:add(("inc de\n"):rep(y))
  elseif y ~= 0 then
    code:add("ld bc,%d\nex de,hl\nadd hl,bc\nex de,hl", y % 65536)
  end
end

---From X in HL and Y in DE, to the screen in DE, the X part of the slot in C, and HL at Y's high byte in its table.
---@param code phaseshift.Code
---@param pixels integer
---@param past_256 boolean whether Y can be
local function find_address(code, pixels, past_256)
  if past_256 then
    code:add("ld a,d\nadd a,a\nadd a,d\nadd a,hi(ps_compiled_line_low)\nld d,a")
  else
    code:add("ld d,hi(ps_compiled_line_low)")
  end
  code:add(position.column(pixels))
  code:add("ld h,hi(ps_compiled_x)\nld c,(hl)\nex de,hl")
  code:add("add a,(hl)\nld e,a\ninc h\nld a,(ps_screen+1)\nadc a,(hl)\nld d,a")
end

---@param code phaseshift.Code
---@param entry phaseshift.CompiledEntry
---@param past_256 boolean
local function find_slot(code, entry, past_256)
  local alignments = entry.alignments
  if alignments < 8 then
    code:add("ld a,l")
    for _ = 1, floor(alignments / 2) do
      code:add("rrca")
    end
    code:add("or %d\nld b,a", 256 - floor(8 / alignments))
  end
  if entry.top % alignments > 0 then
    code:add("ld a,l\nsub %d\nld l,a", entry.top % alignments)
  end
  if alignments == 1 then
    code:add("ld a,c")
  elseif past_256 then
    code:add("ld h,hi(ps_compiled_y)\nld a,(hl)\nadd a,c")
  else
    code:add("inc h\nld a,(hl)\nadd a,c")
  end
  code:add("add a,lo(%s)\nld l,a\nadc a,hi(%s)\nsub l\nld h,a", entry.slots, entry.slots)
end

---@param code phaseshift.Code
---@param entry phaseshift.CompiledEntry
---@param bank phaseshift.Bank
local function write_entry(code, entry, bank)
  local past_256 = entry.whole.y + entry.whole.height + entry.top > 256
  move(code, entry.offset_x, entry.offset_y)
  code:add(position.test(entry.whole))
  move(code, 0, entry.top)
  find_address(code, bank.job.machine.unit_pixels, past_256)
  find_slot(code, entry, past_256)
  if entry.erase then
    code:add("jp ps_compiled_erase_start")
  else
    code:add("jp (hl)")
  end
  code:spend(JUMP_AND_EXCHANGE)
  code:add("; the slot's jump and the routine's exchange follow\n@edge:")
  move(code, -entry.offset_x, -entry.offset_y)
  code:add("jp %s", entry.clipped)
end

return require("phaseshift.compile").renderer {
  clipped = "cpc/table",
  refused = { "behind" },
  addressing = addressing,
  runtime = runtime,
  entry = write_entry,
  jump = "jp",
  prologue = { text = "ex de,hl", size = 1 },
  unit = T_STATES,
  period = TALLEST_SCREEN,
  helper_cycles = function(y, alignments, job)
    local screen = job.machine.screen
    if alignments == 8 then
      return screen.gap and 9 + cost.gap(screen, y) or 0
    end
    return 12 + cost.gap(screen, y)
  end,
  frame_cycles = resources.module("common/z80/entries").dispatch_cycles,
}
