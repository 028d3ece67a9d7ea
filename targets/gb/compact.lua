-- `--draw compact`: every piece is clipped from a list.
local resources = require("phaseshift.resources")

local oam = resources.module("gb/oam")

return resources.module("gb/video").renderer({ oam }, function(out, bank, frame)
  local label = bank:frame_label(frame)
  oam.write_clipped(out, bank.job, oam.pieces(bank, frame), label, label .. "_draw")
end)
