-- Objects drawn into the tilemap, each from the map of its phase.
local resources = require("phaseshift.resources")

local base = resources.module("common/z80/base")
local cost = resources.module("common/vdp/cost")
local entries = resources.module("common/z80/entries")
local position = resources.module("common/z80/position")
local video = resources.module("common/vdp/video")

local SAVE_HEADER = 4
local STATE = base.joined_state({ { "ps_screen", 2 }, { "ps_cells", 2 } }, base.footprint_state)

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

---@param code phaseshift.Code
---@param bank phaseshift.TileBank
local function write_save(code, bank)
  local job, label = bank.job, bank.label
  local cells = math.min(bank.measure.columns, job.window.width / 8)
    * math.min(bank.measure.rows, job.window.height / 8)
  code:add("%s_save_size = %d", label, SAVE_HEADER + cells * (job.machine.tiles.attributes and 2 or 1))
  entries.frames(code, bank, "save")
  code:add("ld (ps_cells),bc\nld bc,%s_shape\njp ps_save_cells", label)
end

return video.renderer(runtime, function(code, bank)
  code:add("%s_shape:\n.word %d,%d", bank.label, bank.measure.rows, bank.measure.columns)
  entries.frames(code, bank, "draw", "_phase_table")
  code:add(position.choose_map(bank))
  code:add("ld (ps_cells),bc\nld bc,%s_shape\njp ps_draw_cells", bank.label)
  write_save(code, bank)
end, cost.cells)
