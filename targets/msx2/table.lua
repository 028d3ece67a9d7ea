-- The MSX2's renderer: sprites in hidden video RAM, drawn by the VDP's commands.
local new_code = require("phaseshift.assembly.code").new
local renderer = require("phaseshift.renderer")
local resources = require("phaseshift.resources")

local atlas = resources.module("msx2/atlas")
local base = resources.module("common/z80/base")
local command = resources.module("msx2/command")
local entries = resources.module("common/z80/entries")
local position = resources.module("common/z80/position")

---The first five are a command, which is cut to the window there.
local STATE = {
  { "ps_source_x", 2 },
  { "ps_source_line", 2 },
  { "ps_width", 2 },
  { "ps_height", 2 },
  { "ps_operation", 3 },
  { "ps_screen", 1 },
  { "ps_background", 1 },
  { "ps_row_bytes", 1 },
  { "ps_direction", 1 },
  { "ps_gap", 2 },
}
---A strip is a command and a pointer to its pixels. A save buffer begins with a command's rectangle.
local SIZES = { command = command.SIZE, strip = command.SIZE + 2, rectangle = 8 }
---Of ps_draw_whole on a plain Z80, with interrupts on and the VDP idle.
local WHOLE = { cycles = 455, fetches = 59 }

---Writes the strips and NAME_load.
---@param code phaseshift.Code
---@param bank phaseshift.BitmapBank
---@return integer even_size bytes from a frame's strips to those of its second phase
local function write_strips(code, bank)
  local phases, first, past = atlas.place(bank)
  local count, operation = 0, command.BY_BLEND[bank.job.blend]
  bank.remark = ("video RAM lines %d to %d"):format(first, past - 1)
  code:add("%s_tile_base = %d\n%s_tile_count = %d", bank.label, first, bank.label, past - first)
  for index, strips in ipairs(phases) do
    local frame, shift = math.floor((index - 1) / bank.job.phases), (index - 1) % bank.job.phases
    local label = bank:frame_label(frame)
    if shift == 0 then
      code:add("%s_strips:", label)
    end
    for place, strip in ipairs(strips) do
      local source = { x = strip.x, line = strip.line, width = strip.width, height = bank.height }
      -- A copy ignores the colour, so that says whether another strip follows.
      code:add(command.text(operation, source, place < #strips and 1 or 0))
      code:add(".word %s_phase_%d+%d", label, shift, strip.left / 2)
    end
    count = count + #strips
  end
  code:add("%s_load:\nld hl,%s_strips", bank.label, bank:frame_label(0))
  code:add("ld de,%d\nld bc,%d\njp ps_load", bank.measure.columns, count)
  return #phases[1] * SIZES.strip
end

---@param code phaseshift.Code
---@param bank phaseshift.BitmapBank
---@param even_size integer
local function write_draw(code, bank, even_size)
  local job, clipped = bank.job, bank.label .. "_clipped"
  local function finish(routine)
    if job.phases == 2 then
      code:add("ld a,l\nrra\nsbc a,a\nand %d", even_size)
      code:add("add a,c\nld c,a\nadc a,b\nsub c\nld b,a")
    end
    if job.blend == "stamp" then
      code:add("ld a,l\nand $fe\nld l,a")
    end
    code:add("jp %s", routine)
  end
  -- NAME_frames lists phase tables, not strips, so NAME_draw must go through each frame's own entry.
  bank.entry_suffix = { draw = "" }
  entries.frames(code, bank, "draw", "_strips")
  local whole = bank:whole_positions()
  if whole then
    code:add(position.test(whole, clipped))
    finish("ps_draw_whole")
  end
  code:add("%s:", clipped)
  finish("ps_draw_clipped")
end

---Writes NAME_save and NAME_erase.
---@param code phaseshift.Code
---@param bank phaseshift.BitmapBank
local function write_backing(code, bank)
  local job, label = bank.job, bank.label
  local columns = job.machine.shifter and math.ceil((bank.width + 1) / 2) or bank.measure.columns
  local most = math.min(columns, job.window.width / 2) * math.min(bank.height, job.window.height)
  code:add("%s_save_size = %d", label, SIZES.rectangle + most)
  local footprint = command.text(command.COPY, { width = 2 * columns, height = bank.height })
  code:add("%s_footprint:\n%s", label, footprint)
  entries.frames(code, bank, "save")
  code:add("push bc\nld bc,%s_footprint\njp ps_save", label)
  entries.frames(code, bank, "erase")
  code:add("ld bc,%s_footprint\njp ps_erase", label)
end

---@type phaseshift.Renderer
return {
  runtime = function(out, job)
    for page = 0, 2 do
      out:equate("ps_page_" .. page, page * 256)
    end
    base.runtime(out, job, {
      state = STATE,
      ram = job.machine.vdp.ram,
      init = function()
        out:code("call ps_reset_video")
      end,
    })
    out:template("common/vdp/access.asm", job.machine.vdp)
    out:template("common/z80/axis.asm")
    for _, name in ipairs { "video", "draw", "transfer" } do
      out:template("msx2/" .. name .. ".asm", job, SIZES, command)
    end
  end,
  plan = function(bank)
    ---@cast bank phaseshift.BitmapBank
    local code = new_code(bank.job.machine)
    bank:check_frames_fit_a_byte()
    write_draw(code, bank, write_strips(code, bank))
    write_backing(code, bank)
    entries.logical(code, bank)
    bank.vdp_entries, bank.size = code, bank.size + code.size
  end,
  entries = function(out, bank)
    bank.vdp_entries:emit(out)
  end,
  cost = function(bank)
    if not bank:whole_positions() then
      return {}
    end
    local runtime = WHOLE.cycles + bank.job.machine.timing.fetch_wait * WHOLE.fetches
    return renderer.summary(entries.draw_cycles(bank.vdp_entries, bank), runtime)
  end,
}
