-- Reads the fuzzer's bytes as a .rows file and as JSON. Any error but a diagnostic ends the run.
package.path = "lua/?.lua;lua/?/init.lua;" .. package.path
package.cpath = "build/5.4/?.so;" .. package.cpath
local files = require("phaseshift.files")
local phaseshift = require("phaseshift")

local sheet = files.read("build/fuzz/seeds/picture/sheet.png")

return function(bytes)
  files.read = function(file)
    return file:find("/input%.%a+$") and bytes or sheet
  end
  phaseshift.load("build/fuzz/seeds/picture/input.rows")
  phaseshift.load("build/fuzz/seeds/picture/input.json")
end
