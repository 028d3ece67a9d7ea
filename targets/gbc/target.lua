local binary = require("phaseshift.binary")
local tables = require("phaseshift.tables")

---Little-endian words of five bits a channel, with red lowest.
local encode = binary.each(function(pen)
  return binary.word(pen.red + 32 * pen.green + 1024 * pen.blue)
end)

---@type phaseshift.Target
local target = tables.merge({}, require("phaseshift.resources").module("gb/target"))
target.name, target.title, target.gallery = "gbc", "Game Boy Color", "gbc/gallery"
target.colours = { pens = 32, bits = 5, encode = false }
target.tiles.count = 512

for _, mode in ipairs(target.modes) do
  mode.colours = nil
  mode.tiles = tables.merge(mode.tiles or { backdrop = 0xFFFFFF }, {
    attributes = { palette = 1, high_tile = 0x08, flip_x = 0x20, flip_y = 0x40 },
    palettes = { count = 8, light_first = true, encode = encode },
  })
end

return target
