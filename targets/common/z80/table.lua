-- The clipped table renderer, with save, restore and erase, for any Z80 machine whose bitmap is in memory.
local new_code = require("phaseshift.assembly.code").new
local diagnostic = require("phaseshift.diagnostic")
local resources = require("phaseshift.resources")

local base = resources.module("common/z80/base")
local entries = resources.module("common/z80/entries")

---@alias phaseshift.Z80Writer fun(out: phaseshift.Listing, job: phaseshift.Job)

---What a machine supplies. Its `init` sets ps_screen.
---@class phaseshift.Z80Screen: phaseshift.Z80Machine, phaseshift.TimedScreen
---@field runtime phaseshift.Z80Writer its own routines, with ps_address: DE = the byte at ps_column, ps_row; keeps HL
---@field next_line? phaseshift.Z80Writer moves DE down a line; keeps HL; its local labels are not @row, @rows or @byte
---@field routines? string[] for a paged screen, templates of its own with ps_table_BLEND, ps_save, ps_restore and ps_erase;
---it then needs no ps_address or next_line
---@field next_byte? string the instruction that moves DE right; "inc de" unless given
---@field rows? table<string, phaseshift.Z80Writer> by blend, draws ps_columns bytes from HL to DE and steps HL past them
---@field shortcut? fun(out: phaseshift.Listing, job: phaseshift.Job, blend: string) after ps_address, may jump to a quicker loop
---@field erase? phaseshift.Z80Writer after ps_address, copies the footprint from DE + ps_layer and returns
---@field restore? phaseshift.Z80Writer may jump away with a buffer at HL whose kind, in A, is its own
---@field before? fun(code: phaseshift.Code, bank: phaseshift.Bank, verb: string, shape: phaseshift.Z80Shape) runs first in
---"draw", "save" and "erase": it keeps BC, DE and HL, or finishes the work itself
---@field cost? fun(bank: phaseshift.Bank, shape: phaseshift.Z80Shape): { mean: number, worst: integer }? of NAME_draw
---@field save_extra? fun(bank: phaseshift.Bank, shape: phaseshift.Z80Shape): integer further bytes of a save buffer

---@class phaseshift.Z80Shape
---@field label string of its rows and columns, as ps_clip takes them
---@field columns integer with the padding
---@field last_from integer how many pixels into a byte X must be for the last column to be used
---@field most_columns integer that the window can show
---@field most_rows integer

local STATE = base.joined_state({
  { "ps_screen", 2 },
  { "ps_background", 2 },
  { "ps_foreground", 2 },
  { "ps_phases", 2 },
  { "ps_buffer", 2 },
  { "ps_layer", 2 },
}, base.footprint_state, { { "ps_gap", 2 } })
local HEADER_SIZE, LONGEST_LOOP = 5, 256

---@param bank phaseshift.Bank
---@return phaseshift.Z80Shape
local function shape_of(bank)
  local job = bank.job
  local pixels = job.machine.unit_pixels
  local step = pixels / job.phases
  local columns = math.ceil((bank.width + pixels - step) / pixels)
  local spare = (columns - 1) * pixels - bank.width
  local shape = {
    label = bank.label .. "_shape",
    columns = columns,
    last_from = math.max(0, math.ceil((spare + 1) / step) * step),
    most_columns = math.min(columns, math.floor(job.window.width / pixels)),
    most_rows = math.min(bank.height, job.window.height),
  }
  if math.max(shape.most_columns, shape.most_rows) > LONGEST_LOOP then
    diagnostic.raise {
      file = bank.file,
      code = "draw-size",
      message = ("one draw covers at most %d rows of %d bytes"):format(LONGEST_LOOP, LONGEST_LOOP),
      help = "cut the sprite with --frame, or choose a smaller --clip",
    }
  end
  return shape
end

---@param bank phaseshift.Bank
---@param screen phaseshift.Z80Screen
---@return phaseshift.Code
local function entries_of(bank, screen)
  local job, shape, code = bank.job, shape_of(bank), new_code(bank.job.machine)
  local function begin(verb, data)
    entries.frames(code, bank, verb, data)
    if screen.before then
      screen.before(code, bank, verb, shape)
    end
  end
  local extra = screen.save_extra and screen.save_extra(bank, shape) or 0
  code:add("%s_save_size = %d", bank.label, HEADER_SIZE + shape.most_columns * shape.most_rows + extra)
  code:add("%s:\n.word %d,%d", shape.label, bank.height, shape.columns)
  begin("draw", "_phase_table")
  code:add("ld (ps_phases),bc\nld bc,%s\nld a,%d", shape.label, shape.last_from)
  code:add("jp ps_%s_%s", job.options.behind and "behind" or "table", job.blend)
  begin("save")
  code:add("ld (ps_buffer),bc\nld bc,%s\njp ps_save", shape.label)
  begin("erase")
  code:add("ld bc,%s\njp ps_erase", shape.label)
  entries.logical(code, bank)
  return code
end

---@param screen phaseshift.Z80Screen
---@return phaseshift.Renderer
return function(screen)
  return {
    runtime = function(out, job)
      base.runtime(out, job, screen, STATE)
      for _, name in ipairs { "common/z80/axis", "common/z80/footprint" } do
        out:template(name .. ".asm", job)
      end
      for _, name in ipairs(screen.routines or { "common/z80/table", "common/z80/backing" }) do
        out:template(name .. ".asm", job, screen)
      end
      screen.runtime(out, job)
    end,
    plan = function(bank)
      bank.table_entries = entries_of(bank, screen)
      bank.size = bank.size + bank.table_entries.size
    end,
    entries = function(out, bank)
      bank.table_entries:emit(out)
    end,
    cost = screen.cost and function(bank)
      return screen.cost(bank, shape_of(bank))
    end or require("phaseshift.renderer").traced(screen),
  }
end
