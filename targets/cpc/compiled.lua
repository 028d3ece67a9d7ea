-- The CPC's dispatcher for compiled sprites. Times here are in microseconds, of four T-states each.
local page = require("phaseshift.compile.tables").page
local resources = require("phaseshift.resources")

local cost = resources.module("cpc/cost")
local position = resources.module("cpc/position")

local floor = math.floor

local T_STATES, JUMP_SIZE, TALLEST_SCREEN = 4, 3, 264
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
    page(out, name .. "_low", function(y)
      return offset(first + y) % 256
    end)
    page(out, name .. "_high", function(y)
      return floor(offset(first + y) / 256)
    end)
  end
  out:align(256)
  page(out, "ps_compiled_x", function(x)
    return x % pixels * JUMP_SIZE
  end)
  lines("ps_compiled_line", 0)
  page(out, "ps_compiled_y", function(y)
    return y % 8 * pixels * JUMP_SIZE
  end)
  if screen.height > 256 then
    lines("ps_compiled_last_line", 256)
  end
end

---@param add phaseshift.CpcAdd
---@param x integer
---@param y integer
local function move(add, x, y)
  if x ~= 0 then
    add(4, 6, "ld bc,%d\nadd hl,bc", x % 65536)
  end
  if y > 0 and y <= 3 then
    add(y, 2 * y, ("inc de\n"):rep(y - 1) .. "inc de")
  elseif y ~= 0 then
    add(6, 8, "ld bc,%d\nex de,hl\nadd hl,bc\nex de,hl", y % 65536)
  end
end

---From X in HL and Y in DE, to the screen in DE, the X part of the slot in C, and HL at Y's high byte in its table.
---@param add phaseshift.CpcAdd
---@param pixels integer
---@param past_256 boolean whether Y can be
local function find_address(add, pixels, past_256)
  if past_256 then
    add(6, 6, "ld a,d\nadd a,a\nadd a,d\nadd a,hi(ps_compiled_line_low)\nld d,a")
  else
    add(2, 2, "ld d,hi(ps_compiled_line_low)")
  end
  position.column(add, pixels)
  add(4, 5, "ld h,hi(ps_compiled_x)\nld c,(hl)\nex de,hl")
  add(8, 11, "add a,(hl)\nld e,a\ninc h\nld a,(ps_screen+1)\nadc a,(hl)\nld d,a")
end

---@param add phaseshift.CpcAdd
---@param entry phaseshift.CompiledEntry
---@param past_256 boolean
local function find_slot(add, entry, past_256)
  local alignments = entry.alignments
  if alignments < 8 then
    add(1, 1, "ld a,l")
    for _ = 1, floor(alignments / 2) do
      add(1, 1, "rrca")
    end
    add(3, 3, "or %d\nld b,a", 256 - floor(8 / alignments))
  end
  if entry.top % alignments > 0 then
    add(4, 4, "ld a,l\nsub %d\nld l,a", entry.top % alignments)
  end
  if alignments == 1 then
    add(1, 1, "ld a,c")
  elseif past_256 then
    add(4, 5, "ld h,hi(ps_compiled_y)\nld a,(hl)\nadd a,c")
  else
    add(3, 4, "inc h\nld a,(hl)\nadd a,c")
  end
  add(7, 7, "add a,lo(%s)\nld l,a\nadc a,hi(%s)\nsub l\nld h,a", entry.slots, entry.slots)
end

---@param entry phaseshift.CompiledEntry
---@param bank phaseshift.Bank
local function write_entry(entry, bank)
  local function add(size, microseconds, ...)
    entry:add(size, microseconds * T_STATES, ...)
  end
  local function add_untimed(size, _, ...)
    entry:add(size, 0, ...)
  end
  local past_256 = entry.whole.y + entry.whole.height + entry.top > 256
  move(add, entry.offset_x, entry.offset_y)
  position.test(add, entry.whole)
  move(add, 0, entry.top)
  find_address(add, bank.job.machine.unit_pixels, past_256)
  find_slot(add, entry, past_256)
  if entry.erase then
    add(3, 3, "jp ps_compiled_erase_start")
  else
    add(1, 1, "jp (hl)")
  end
  add(0, 4, "; the slot's jump and the routine's exchange follow\n@edge:")
  move(add_untimed, -entry.offset_x, -entry.offset_y)
  add_untimed(3, 0, "jp %s", entry.clipped)
end

---@param y integer
---@param alignments integer
---@param screen table
---@return integer microseconds
local function helper_time(y, alignments, screen)
  if alignments == 8 then
    return screen.gap and 9 + cost.gap(screen, y) or 0
  end
  return 12 + cost.gap(screen, y)
end

local renderer = require("phaseshift.compile").renderer {
  clipped = "cpc/table",
  refused = { "behind" },
  addressing = addressing,
  runtime = runtime,
  entry = write_entry,
  slot_rows = function(alignments)
    return alignments > 1 and 8 or 1
  end,
  jump = "jp",
  prologue = { text = "ex de,hl", size = 1 },
  period = TALLEST_SCREEN,
  helper_cycles = function(y, alignments, job)
    return helper_time(y, alignments, job.machine.screen) * T_STATES
  end,
  frame_cycles = function(bank)
    return cost.dispatch(bank) * T_STATES
  end,
}

local cost_in_t_states = renderer.cost

function renderer.cost(bank)
  local found = cost_in_t_states(bank)
  return { mean = found.mean / T_STATES, worst = floor(found.worst / T_STATES) }
end

return renderer
