-- The MSX2's gallery, as a cartridge.
local colour = require("phaseshift.colour")
local resources = require("phaseshift.resources")
local scene = require("phaseshift.gallery.scene")
local tables = require("phaseshift.tables")

local cartridge = resources.module("common/msx/cartridge")
local loops = resources.module("common/z80/gallery")

---More than the start-up code, the loops, their placements and the runtime take.
local CODE_ALLOWANCE = 0xA00
---The scenery is squares of pens 0 and 15, which have these colours unless the art uses them.
local SCENERY = { [0] = 0x24496D, [15] = 0x496D92 }

---@param job phaseshift.Job
---@return string registers
local function palette_of(job)
  local palette = tables.merge({}, job.shared.palette)
  for pen, rgb in pairs(SCENERY) do
    palette[pen + 1] = palette[pen + 1].drawn and palette[pen + 1] or colour.snap(rgb, job.machine)
  end
  return job.machine.colours.encode(palette, job.machine)
end

---@param show phaseshift.Show
local function require_clean_page(show)
  local first, base = show.job.machine.hidden_lines.first, show.job.options.tile_base
  if base and base < first then
    require("phaseshift.diagnostic").usage(
      ("the gallery keeps its scenery in page 2, so --tile-base must be at least %d"):format(first)
    )
  end
end

---@type phaseshift.Gallery
return {
  write = function(out, show)
    local job = show.job
    require_clean_page(show)
    show:require_room(show.size + 3 * #show.banks + CODE_ALLOWANCE, cartridge.ROOM)
    out:template("common/msx/cartridge.asm")
    out:code("jp gallery_set_up")
    show:runtime(out)
    show:sprites(out)
    out:equate("gallery_ram", "ps_ram+ps_ram_size")
    out:template("msx2/gallery.asm", show, resources.module("msx2/command"), palette_of(job), loops.ram_size)
    out:template("common/vdp/gallery.asm", show)
    local play = job.options.play
    loops.write(out, show, {
      before = play and "call gallery_erase" or nil,
      after = play and "call ps_swap" or "call ps_wait",
      placements = not play and scene.still(show, { step = job.machine.shifter and 1 or nil }) or nil,
    })
  end,
  containers = { rom = cartridge.make },
}
