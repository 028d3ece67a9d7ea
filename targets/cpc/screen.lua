-- The CPC's side of the table renderer: its addresses, its unrolled rows and its hardware.
local resources = require("phaseshift.resources")

local position = resources.module("cpc/position")

---@class phaseshift.CpcScreen: phaseshift.Z80Screen
local screen = { state = { { "ps_stack_pointer", 2 } } }

---Rows are unrolled for the footprint of 64 pixels in mode 0.
local WIDEST = 33

---The bytes of an unrolled column. Unless it is an LDI, it begins with a step that a row's first column leaves out.
---@type table<string, { size: integer, step: integer }>
local COLUMNS = {
  mask = { size = 7, step = 1 },
  xor = { size = 5, step = 1 },
  ["or"] = { size = 5, step = 1 },
  stamp = { size = 2, step = 0 },
}

function screen.init(out, job)
  out:code("ld hl,$%04x\nld (ps_screen),hl\nld (ps_background),hl", job.machine.screen.address)
  if job.machine.screen.gap then
    out:code("call ps_set_crtc")
  end
end

function screen.next_line(out)
  out:code("ld a,d\nadd a,8\nld d,a\nand $38\ncall z,ps_next_cell")
end

function screen.shortcut(out, _, blend)
  out:code("ld a,(ps_columns)\ncp %d\njp c,ps_clipped_%s", WIDEST + 1, blend)
end

function screen.runtime(out, job)
  out:template("cpc/address.asm", job.machine.screen)
  out:template("cpc/hardware.asm", job)
  for _, blend in ipairs(job:distinct_blends()) do
    out:template("cpc/rows.asm", blend, COLUMNS[blend], WIDEST)
  end
  out:template("cpc/whole.asm", job, position)
end

---@param bank phaseshift.Bank
---@param shape phaseshift.Z80Shape
---@return phaseshift.Rectangle? positions at which a draw may cover the padded footprint with no clipping
local function inside_of(bank, shape)
  local job = bank.job
  local wipes_padding = job.blend == "stamp" and shape.last_from > 0
  local suits = shape.columns <= WIDEST and not job.options.behind and not wipes_padding
  return suits and bank:whole_positions((shape.columns - 1) * job.machine.unit_pixels + 1) or nil
end

function screen.before(code, bank, verb, shape)
  local job, inside = bank.job, verb == "draw" and inside_of(bank, shape)
  if not inside then
    return
  end
  code:add(position.test(inside))
  local column = COLUMNS[job.blend]
  code:add("push ix\npush iy")
  code:add("ld ix,ps_row_%s-%d", job.blend, shape.columns * column.size - column.step)
  code:add("ld iy,%d", (shape.columns - column.step) * 256 + bank.height % 256)
  code:add("jp ps_whole\n@edge:")
end

function screen.cost(bank, shape)
  return resources.module("cpc/cost").table(bank, shape, inside_of(bank, shape), WIDEST)
end

return screen
