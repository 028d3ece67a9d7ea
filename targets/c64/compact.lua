-- `--draw compact`: every piece is clipped from a list.
local resources = require("phaseshift.resources")

return resources.module("common/mos6502/sprites").renderer(resources.module("c64/shadow"), false)
