-- --draw table
local resources = require("phaseshift.resources")

return resources.module("common/z80/table")(resources.module("next/screen"))
