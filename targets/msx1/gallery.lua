-- The MSX1's gallery, as a cartridge.
local hardware = require("phaseshift.banks.tiles.hardware")
local resources = require("phaseshift.resources")

local cartridge = resources.module("common/msx/cartridge")

---@type phaseshift.Gallery
return {
  write = function(out, show)
    out:template("msx1/gallery.asm", show, hardware.of(show.job).backdrop)
    resources.module("common/vdp/gallery")(out, show, cartridge.ROOM)
  end,
  containers = { rom = cartridge.make },
}
