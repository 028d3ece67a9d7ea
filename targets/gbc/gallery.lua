-- The Game Boy's gallery, under its own extension.
local gallery = require("phaseshift.resources").module("gb/gallery")

---@type phaseshift.Gallery
return { write = gallery.write, containers = { gbc = gallery.containers.gb } }
