-- Converts one art folder for several machines:
--     phaseshift run examples/pipeline/build.lua examples/pipeline/art build/sprites
local phaseshift = require("phaseshift")

local source, output = ...
assert(source and output, "usage: phaseshift run build.lua ART OUTPUT")

-- How the art is drawn, which is the same for every machine. Later rules win.
local rules = {
  { match = "actors/*", prefix = "actor", frame = "12x12", mirror = "x", share = true },
  { match = "actors/*_keyed.png", transparent = "#ff00ff" },
  { match = "shots/*", prefix = "shot", trim = true, phases = 2 },
}

local builds = {
  { folder = "spectrum", target = "spectrum", ink = "#ffff00" },
  { folder = "bbc", target = "bbc", mode = "1", palette = "#000000,#ff0000,#ffff00,#ffffff" },
  { folder = "amiga", target = "amiga", planes = 2 },
}

for _, build in ipairs(builds) do
  ---@type table<string, any>
  local options = { source = source, output = output .. "/" .. build.folder .. "/", rules = rules }
  for name, value in pairs(build) do
    options[name] = name ~= "folder" and value or nil
  end
  local report = assert(phaseshift.convert(options))
  print(("%s: %d bytes"):format(build.folder, report.size))
end
