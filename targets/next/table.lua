-- --draw table
local resources = require("phaseshift.resources")

local screen = resources.module("next/screen")

local renderer = resources.module("common/z80/table")(screen)
renderer.cost = screen.cost
return renderer
