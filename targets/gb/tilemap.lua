-- Objects drawn into the tilemap, each from the map of its phase.
local resources = require("phaseshift.resources")

local position = resources.module("common/z80/position")
local video = resources.module("gb/video")

local runtime = {
  needs = { video },
  runtime = function(out, job)
    out:template("gb/tilemap.asm", video, job)
  end,
}

---@param out phaseshift.Listing
---@param bank phaseshift.TileBank
local function write_place(out, bank)
  out:code(position.choose_map(bank))
  out:code("ld a,%d\nld (ps_ram+1),a\nld a,%d\njp ps_draw_cells", bank.measure.columns, bank.measure.rows)
end

---@param out phaseshift.Listing
---@param bank phaseshift.TileBank
---@param frame integer
local function write_frame(out, bank, frame)
  local label, x, y = bank:frame_label(frame), bank:offset(frame)
  out:label(label .. "_draw")
  if y ~= 0 then
    out:code("ld a,e\nadd a,%d\nld e,a\nld a,d\nadc a,%d\nld d,a", y % 256, math.floor(y / 256) % 256)
  end
  if x ~= 0 then
    out:code("ld bc,%d\nadd hl,bc", x % 65536)
  end
  out:code("ld bc,%s_phase_table", label)
  if frame > 0 then
    return out:code("jp %s_place", bank.label)
  end
  out:label(bank.label .. "_place")
  write_place(out, bank)
end

---With the LCD off, so that there is no wait for video RAM.
---@param bank phaseshift.TileBank
---@param frame integer
---@return number mean
---@return integer worst
local function cycles_of(bank, frame)
  local entry = video.measure(function(out)
    write_frame(out, bank, frame)
    if frame > 0 then
      write_place(out, bank)
    end
  end)
  local each = video.has_colour(bank.job) and { call = 185, row = 63, cell = 14, tile = 23 }
    or { call = 183, row = 61, cell = 13, tile = 10 }
  local cycles = entry:cycles() + each.call + (bank.job.window.x > 0 and 5 or 0)
  cycles = cycles + bank.measure.rows * (each.row + bank.measure.columns * each.cell)
  local phases, total, most = bank.phases_x * bank.phases_y, 0, 0
  for view = frame * phases, (frame + 1) * phases - 1 do
    local tiles = #bank.cut:pieces(view)
    total, most = total + tiles, math.max(most, tiles)
  end
  return cycles + each.tile * total / phases, cycles + each.tile * most
end

return video.renderer({ runtime }, write_frame, cycles_of)
