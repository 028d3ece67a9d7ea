-- Objects drawn into the tilemap, each from the map of its phase.
local resources = require("phaseshift.resources")

local video = resources.module("gb/video")

local runtime = {
  needs = { video },
  runtime = function(out, job)
    out:template("gb/tilemap.asm", video, job)
  end,
}

local LOG2 = { [1] = 0, [2] = 1, [4] = 2, [8] = 3 }

---Moves BC on through the phase table by the phase of one coordinate.
---@param out phaseshift.Listing
---@param register string
---@param phases integer
---@param stride integer pointers from one to the next
local function step_by_phase(out, register, phases, stride)
  if phases > 1 then
    local shift = LOG2[stride] + 1 - (3 - LOG2[phases])
    out:code("ld a,%s\nand %d", register, 8 - math.floor(8 / phases))
    out:code((shift < 0 and "rrca\n" or "rlca\n"):rep(math.abs(shift)))
    out:code("add a,c\nld c,a\nadc a,b\nsub c\nld b,a")
  end
end

return video.renderer({ runtime }, function(out, bank, frame)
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
  step_by_phase(out, "l", bank.phases_x, 1)
  step_by_phase(out, "e", bank.phases_y, bank.phases_x)
  out:code("ld a,%d\nld (ps_ram+1),a\nld a,%d\njp ps_draw_cells", bank.measure.columns, bank.measure.rows)
end)
