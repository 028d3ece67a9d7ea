-- Layer 2's side of the table renderer: its routines, the way for a sprite that needs no clipping, and what that costs.
local resources = require("phaseshift.resources")
local tables = require("phaseshift.tables")

local entries = resources.module("common/z80/entries")
local z80n = resources.module("next/z80n")

---@class phaseshift.NextScreen: phaseshift.Z80Screen
local screen = {
  routines = { "next/walk", "next/table", "next/backing" },
  z80n = z80n,
  widest = 32,
  pixel_size = { mask = 2, stamp = 2, xor = 5, ["or"] = 5 },
  state = {
    { "ps_stack_pointer", 2 },
    { "ps_run", 2 },
    { "ps_page", 1 },
    { "ps_skip", 1 },
    { "ps_slot_0", 1 },
    { "ps_slot_1", 1 },
    { "ps_held", 1 },
  },
}

local PAGE_LINES, JUMP_CYCLES = 32, 10

-- T-states of a pixel in an unrolled run; and of a pixel in a longer row, with what such a row adds.
local RUN_CYCLES = { mask = 16, stamp = 16, xor = 33, ["or"] = 33 }
local LOOP_CYCLES = { mask = { 21, 71 }, stamp = { 21, 71 }, xor = { 46, 61 }, ["or"] = { 46, 61 } }

---The job's blends, each once.
---@param job phaseshift.Job
---@return string[]
function screen.blends(job)
  local blends = {}
  for _, blend in ipairs(job.machine.blends) do
    blends[#blends + 1] = tables.find(job.blends, blend) and blend or nil
  end
  return blends
end

---@param out phaseshift.Listing
function screen.init(out)
  out:template("next/read.asm", 0x12)
  out:code("ld a,c\nadd a,a\nld (ps_screen),a\nld (ps_background),a\nxor a\nld (ps_held),a")
end

---@param out phaseshift.Listing
function screen.runtime(out)
  out:template("next/screen.asm", z80n)
end

---The positions at which a sprite needs no clipping, if there are any.
---@param bank phaseshift.Bank
---@return phaseshift.Rectangle?
local function whole_of(bank)
  local window = bank.job.window
  local width, height = window.width - bank.width + 1, window.height - bank.height + 1
  return width > 0 and height > 0 and { x = window.x, y = window.y, width = width, height = height } or nil
end

---@param bank phaseshift.Bank
---@return boolean
local function pops(bank)
  return bank.draw == "stack" and bank.job.blend ~= "mask" and bank.width <= screen.widest
end

---Goes to @edge unless HL and DE are among some positions. Uses only A.
---@param add fun(size: integer, cycles: integer, text: string, ...)
---@param whole phaseshift.Rectangle
function screen.test_window(add, whole)
  add(4, 15, "ld a,h\nor d\njr nz,@edge")
  for _, axis in ipairs { { "l", whole.x, whole.width }, { "e", whole.y, whole.height } } do
    if axis[3] < 256 then
      add(1, 4, "ld a,%s", axis[1])
      if axis[2] > 0 then
        add(2, 7, "sub %d", axis[2])
      end
      add(4, 14, "cp %d\njr nc,@edge", axis[3])
    end
  end
end

---@param add fun(size: integer, cycles: integer, text: string, ...)
---@param bank phaseshift.Bank
---@param whole phaseshift.Rectangle
local function draw_whole(add, bank, whole)
  local blend, width = bank.job.blend, bank.width
  screen.test_window(add, whole)
  add(2, 15, "push ix")
  if pops(bank) then
    local skipped = math.floor((screen.widest - width) / 2) * (blend == "stamp" and 5 or 9)
    add(4, 14, "ld ix,ps_pops_%s_%s+%d", blend, width % 2 == 0 and "even" or "odd", skipped)
    add(8, 34, "ld (ps_run),ix\nld ix,ps_stack_band")
  elseif width <= screen.widest then
    add(4, 14, "ld ix,ps_run_%s+%d", blend, (screen.widest - width) * screen.pixel_size[blend])
  else
    add(4, 14, "ld ix,ps_long_%s", blend)
  end
  add(7, 24, "ld h,%d\nld d,%d\njp ps_whole\n@edge:", width % 256, bank.height)
end

---@param code phaseshift.Z80Code
---@param bank phaseshift.Bank
---@param verb string
function screen.before(code, bank, verb)
  local whole = verb == "draw" and whole_of(bank)
  if whole then
    draw_whole(function(size, _, text, ...)
      code:add(size, text, ...)
    end, bank, whole)
  end
end

---@param bank phaseshift.Bank
---@return integer row T-states
---@return integer band what each band adds
local function row_cycles(bank)
  local blend, width = bank.job.blend, bank.width
  if pops(bank) then
    local pixel = blend == "stamp" and 11 or 22
    return width * pixel + math.ceil(width / 2) * 10 + width % 2 * 6 + 26, 177
  elseif width <= screen.widest then
    return width * RUN_CYCLES[blend] + 46, -10
  end
  return width * LOOP_CYCLES[blend][1] + LOOP_CYCLES[blend][2] + 46, -10
end

---From NAME_draw to the code that all frames share.
---@param bank phaseshift.Bank
---@return { mean: number, worst: integer }
local function frame_cycles(bank)
  local code, total, worst = entries.code(), 0, 0
  entries.frames(code, bank, "draw", "_phase_table")
  code:add(3, "jp ps_whole")
  local from = resources.module("common/z80/trace").of(code, 0)
  local shared, last = from(bank.label .. "_draw")
  for frame = 0, bank.frame_count - 1 do
    local own = last == "ret" and entries.dispatch_cycles(bank) + from(bank:frame_label(frame) .. "_draw")
    total, worst = total + (own or shared), math.max(worst, own or shared)
  end
  return { mean = total / bank.frame_count - JUMP_CYCLES, worst = worst - JUMP_CYCLES }
end

---The T-states of NAME_draw, over every frame and every position at which the sprite is whole, with interrupts off.
---@param bank phaseshift.Bank
---@return { mean: number, worst: integer }?
function screen.cost(bank)
  local whole = whole_of(bank)
  if not whole then
    return nil
  end
  local row, band = row_cycles(bank)
  local fixed = 473 + band + row * bank.height
  draw_whole(function(_, cycles)
    fixed = fixed + cycles
  end, bank, whole)
  local total, worst = 0, 0
  for y = whole.y, whole.y + whole.height - 1 do
    local crossed = math.floor((y % PAGE_LINES + bank.height - 1) / PAGE_LINES)
    local cycles = fixed + crossed * (176 + band) + ((y + bank.height) % PAGE_LINES == 0 and 7 or 0)
    total, worst = total + cycles, math.max(worst, cycles)
  end
  local frames = frame_cycles(bank)
  return { mean = total / whole.height + frames.mean, worst = worst + frames.worst }
end

return screen
