-- Objects drawn into the tilemap, each from the map of its phase.
local resources = require("phaseshift.resources")

local cost = resources.module("common/vdp/cost")
local entries = resources.module("common/z80/entries")
local video = resources.module("common/vdp/video")

local STATE = {
  { "ps_screen", 2 },
  { "ps_cells", 2 },
  { "ps_column", 2 },
  { "ps_columns", 2 },
  { "ps_row", 2 },
  { "ps_rows", 1 },
  { "ps_rows_skipped", 2 },
  { "ps_shift", 1 },
  { "ps_stride", 2 },
}
local LOG2 = { [1] = 0, [2] = 1, [4] = 2, [8] = 3 }

local runtime = {
  runtime = function(out, job)
    local window, maps = job.window, job.machine.vdp.maps
    out:equate("ps_map_0", maps[1])
    out:equate("ps_map_1", maps[2])
    video.runtime(out, job, STATE, "ld hl,ps_map_0\nld (ps_screen),hl")
    out:template("common/z80/axis.asm")
    local rows_of_cells = { x = window.x, width = window.width, y = window.y / 8, height = window.height / 8 }
    out:template("common/z80/footprint.asm", { window = rows_of_cells, machine = job.machine })
    out:template("common/vdp/tilemap.asm", job)
  end,
}

---Moves BC on through the phase table by the phase of one coordinate.
---@param code phaseshift.Z80Code
---@param register string
---@param phases integer
---@param stride integer pointers from one to the next
local function step_by_phase(code, register, phases, stride)
  if phases > 1 then
    local shift = LOG2[stride] + LOG2[phases] - 2
    code:add(3, "ld a,%s\nand %d", register, 8 - math.floor(8 / phases))
    code:add(math.abs(shift), (shift < 0 and "rrca\n" or "rlca\n"):rep(math.abs(shift)))
    code:add(5, "add a,c\nld c,a\nadc a,b\nsub c\nld b,a")
  end
end

return video.renderer(runtime, function(code, bank)
  code:add(4, "%s_shape:\n.word %d,%d", bank.label, bank.measure.rows, bank.measure.columns)
  entries.frames(code, bank, "draw", "_phase_table")
  step_by_phase(code, "l", bank.phases_x, 1)
  step_by_phase(code, "e", bank.phases_y, bank.phases_x)
  code:add(10, "ld (ps_cells),bc\nld bc,%s_shape\njp ps_draw_cells", bank.label)
end, cost.cells)
