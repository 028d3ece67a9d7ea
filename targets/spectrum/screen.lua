-- The Spectrum's side of the table renderer: its addresses, its unrolled loops and its attributes.
local resources = require("phaseshift.resources")
local tables = require("phaseshift.tables")

local position = resources.module("common/z80/position")

---@class phaseshift.SpectrumScreen: phaseshift.Z80Screen
local screen = {
  widest = 5,
  period = 64,
  next_byte = "inc e",
  state = { { "ps_stack_pointer", 2 }, { "ps_scratch", 4 }, { "ps_paging", 1 }, { "ps_attribute", 1 } },
}

local WIDEST_CUT = 3
local QUICK_KIND, CELLS_KIND, CELLS_HEADER_SIZE = 2, 3, 5

---The columns of a 16-pixel sprite, for which the copying routines are unrolled.
---@param job phaseshift.Job
---@return integer
local function copy_columns(job)
  return job.phases == 1 and 2 or 3
end

function screen.init(out)
  out:code("ld hl,$4000\nld (ps_screen),hl\nld (ps_background),hl\nld a,$10\nld (ps_paging),a")
end

function screen.next_line(out)
  out:code([[
    inc d
    ld a,d
    and 7
    jr nz,@below
    ld a,e
    add a,32
    ld e,a
    jr c,@below
    ld a,d
    sub 8
    ld d,a
    @below:
  ]])
end

function screen.shortcut(out, _, blend)
  out:template("spectrum/shortcut.asm", blend, screen.widest, WIDEST_CUT)
end

function screen.erase(out)
  out:template("spectrum/erase.asm")
end

function screen.restore(out, job)
  out:code("cp %d\njp z,ps_quick_restore", QUICK_KIND)
  if job.options.attribute then
    out:code("jp nc,ps_restore_cells")
  end
end

function screen.runtime(out, job)
  out:template("spectrum/screen.asm", job)
  for _, blend in ipairs(job:distinct_blends()) do
    out:template("spectrum/loops.asm", blend, screen.widest, WIDEST_CUT)
  end
  out:template("spectrum/copy.asm", copy_columns(job), QUICK_KIND, tables.find(job.blends, "stamp"))
  if job.options.attribute then
    out:template("spectrum/attributes.asm", CELLS_KIND)
  end
end

function screen.save_extra(bank, shape)
  local cell_rows = math.ceil((shape.most_rows + 7) / 8)
  return bank.job.options.attribute and CELLS_HEADER_SIZE + shape.most_columns * cell_rows or 0
end

---@param code phaseshift.Code
---@param attribute integer
---@param verb string
---@param shape phaseshift.Z80Shape
local function visit_cells(code, attribute, verb, shape)
  if verb == "draw" then
    code:add("push bc\nld a,%d\nld (ps_attribute),a\nld a,%d", attribute, shape.last_from)
  elseif verb == "save" then
    code:add("ld (ps_buffer),bc")
  end
  local routine = verb == "draw" and "ps_colour" or ("ps_%s_cells"):format(verb)
  code:add("push de\npush hl\nld bc,%s\ncall %s\npop hl\npop de", shape.label, routine)
  if verb == "draw" then
    code:add("pop bc")
  elseif verb == "save" then
    code:add("ld bc,(ps_buffer)")
  end
end

---@class phaseshift.SpectrumQuickWay
---@field routine string
---@field count integer what it takes in A
---@field narrow? string draws, with the rows in A, the phases that leave the last column empty

---Takes the quick way if the whole padded footprint is in the window.
---@param code phaseshift.Code
---@param bank phaseshift.Bank
---@param shape phaseshift.Z80Shape
---@param quick phaseshift.SpectrumQuickWay
local function if_inside(code, bank, shape, quick)
  local inside = bank:whole_positions((shape.columns - 1) * 8 + 1)
  if not inside then
    return
  end
  code:add("ld a,h\nor d\njr nz,@clip")
  code:add(position.test_byte("l", inside.x, inside.width, "@clip"))
  code:add(position.compare("e", inside.y, inside.height))
  if quick.narrow then
    code:add("jr nc,@clip\nld a,l\nand 7\ncp %d", shape.last_from)
    code:add("ld a,%d\njp nc,%s\nld a,%d\njp %s", quick.count, quick.routine, bank.height, quick.narrow)
  else
    code:add("ld a,%d\njp c,%s", quick.count, quick.routine)
  end
  code:add("@clip:")
end

---The routine for a footprint that needs no clipping, if there is one.
---@param bank phaseshift.Bank
---@param verb string
---@param shape phaseshift.Z80Shape
---@return phaseshift.SpectrumQuickWay?
local function quick_way(bank, verb, shape)
  local job, columns = bank.job, shape.columns
  local unrolled, bytes = columns == copy_columns(job), columns * bank.height
  local counted = unrolled and bytes < 256
  if verb == "save" then
    return counted and { routine = "ps_quick_save", count = bytes } or nil
  elseif verb == "erase" then
    return unrolled and { routine = "ps_quick_erase", count = bank.height } or nil
  elseif columns > screen.widest or job.options.behind then
    return nil
  end
  local loops = bank.draw == "stack" and job.blend == "mask" and "stack" or "quick_" .. job.blend
  local quick = { routine = ("ps_%s_%d"):format(loops, columns), count = bank.height }
  if job.blend == "stamp" then
    quick.narrow = shape.last_from > 0 and quick.routine .. "_less_1" or nil
    if counted then
      quick.routine, quick.count = "ps_unrolled_stamp", bytes
    end
  end
  return quick
end

function screen.before(code, bank, verb, shape)
  if bank.job.options.attribute then
    visit_cells(code, bank.job.options.attribute, verb, shape)
  end
  local quick = quick_way(bank, verb, shape)
  if quick then
    if_inside(code, bank, shape, quick)
  end
end

return screen
