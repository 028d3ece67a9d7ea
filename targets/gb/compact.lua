-- `--draw compact`: every piece is clipped from a list.
local resources = require("phaseshift.resources")

local oam = resources.module("gb/oam")

local function write_frame(out, bank, frame)
  local label = bank:frame_label(frame)
  oam.write_clipped(out, bank.job, oam.pieces(bank, frame), label, label .. "_draw")
end

return resources.module("gb/video").renderer({ oam }, write_frame, function(bank, frame)
  local cycles = oam.clipped_cycles(bank.job, #oam.pieces(bank, frame))
  return cycles, cycles
end)
