-- `--draw table` and `fast`: unrolled code, and lists for the edges.
local resources = require("phaseshift.resources")

return resources.module("common/mos6502/sprites").renderer(resources.module("nes/shadow"), true)
