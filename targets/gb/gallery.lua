-- The gallery, as a cartridge.
local pieces = require("phaseshift.gallery.pieces")
local resources = require("phaseshift.resources")

local cartridge = resources.module("gb/cartridge")
local video = resources.module("gb/video")

---@param show phaseshift.Show
---@return phaseshift.Placement[]
local function in_the_middle(show)
  local bank, window = show.banks[1], show.job.window
  local x, y = bank:offset(0)
  x = window.x + math.floor((window.width - bank.width) / 2) - x
  y = window.y + math.floor((window.height - bank.height) / 2) - y
  return { { bank = bank, frame = 0, x = x, y = y } }
end

---@type phaseshift.Gallery
return {
  write = function(out, show)
    show.placements = show.job.options.play and in_the_middle(show) or pieces.still(show)
    local function write_code(listing)
      listing:template("gb/gallery.asm", show, video.has_colour(show.job))
      show:runtime(listing)
    end
    show:require_room(cartridge.CODE + video.measure(write_code).size + show.size, cartridge.SIZE)
    out:code(".org 0\n; The interrupt vectors, and from $100 room for the header\n.space %d", cartridge.CODE)
    write_code(out)
    show:sprites(out)
  end,
  containers = {
    gb = function(program, show)
      show:require_room(#program.bytes, cartridge.SIZE)
      return cartridge.make(program.bytes, video.has_colour(show.job))
    end,
  },
}
