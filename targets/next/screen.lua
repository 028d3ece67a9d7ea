-- Layer 2's side of the table renderer: its routines, the way for a sprite that needs no clipping, and what that costs.
local new_code = require("phaseshift.assembly.code").new
local renderer = require("phaseshift.renderer")
local resources = require("phaseshift.resources")

local entries = resources.module("common/z80/entries")
local position = resources.module("common/z80/position")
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

local PAGE_LINES = 32

-- T-states of a pixel in an unrolled run; and of a pixel in a longer row, with what such a row adds.
local RUN_CYCLES = { mask = 16, stamp = 16, xor = 33, ["or"] = 33 }
local LOOP_CYCLES = { mask = { 21, 71 }, stamp = { 21, 71 }, xor = { 46, 61 }, ["or"] = { 46, 61 } }

---@param out phaseshift.Listing
function screen.init(out)
  out:template("next/read.asm", 0x12)
  out:code("ld l,c\ncall ps_set_screen\ncall ps_set_background\nxor a\nld (ps_held),a")
  -- No bank offset, and no mapping. A core before 3.0.7 has no offset, and the second write undoes what it makes of the first.
  out:code("ld bc,$123b\nin a,(c)\nand 2\nld l,$10\nout (c),l\nout (c),a")
end

---@param out phaseshift.Listing
function screen.runtime(out)
  out:template("next/screen.asm", z80n)
end

---@param bank phaseshift.Bank
---@return boolean
local function pops(bank)
  return bank.draw == "stack" and bank.job.blend ~= "mask" and bank.width <= screen.widest
end

---@param code phaseshift.Code
---@param bank phaseshift.Bank
---@param whole phaseshift.Rectangle
local function draw_whole(code, bank, whole)
  local blend, width = bank.job.blend, bank.width
  code:add(position.test(whole, "@edge"))
  code:add("push ix")
  if pops(bank) then
    local skipped = math.floor((screen.widest - width) / 2) * (blend == "stamp" and 5 or 9)
    code:add("ld ix,ps_pops_%s_%s+%d", blend, width % 2 == 0 and "even" or "odd", skipped)
    code:add("ld (ps_run),ix\nld ix,ps_stack_band")
  elseif width <= screen.widest then
    code:add("ld ix,ps_run_%s+%d", blend, (screen.widest - width) * screen.pixel_size[blend])
  else
    code:add("ld ix,ps_long_%s", blend)
  end
  code:add("ld h,%d\nld d,%d\njp ps_whole\n@edge:", width % 256, bank.height)
end

---@param code phaseshift.Code
---@param bank phaseshift.Bank
---@param verb string
function screen.before(code, bank, verb)
  local whole = verb == "draw" and bank:whole_positions()
  if whole then
    draw_whole(code, bank, whole)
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

---The T-states of NAME_draw, over every frame and every position at which the sprite is whole, with interrupts off.
---@param bank phaseshift.Bank
---@return { mean: number, worst: integer }?
function screen.cost(bank)
  local whole = bank:whole_positions()
  if not whole then
    return nil
  end
  local row, band = row_cycles(bank)
  local code, times = new_code(bank.job.machine), {}
  draw_whole(code, bank, whole)
  for y = whole.y, whole.y + whole.height - 1 do
    local crossed = math.floor((y % PAGE_LINES + bank.height - 1) / PAGE_LINES)
    times[#times + 1] = crossed * (176 + band) + ((y + bank.height) % PAGE_LINES == 0 and 7 or 0)
  end
  local frames = renderer.summary(entries.frame_cycles(bank))
  local rows = renderer.summary(times, code:cycles() + 473 + band + row * bank.height)
  return { mean = rows.mean + frames.mean, worst = rows.worst + frames.worst }
end

return screen
