-- The gallery of a TMS9918 or a Sega VDP, after its cartridge's start-up code.
local pieces = require("phaseshift.gallery.pieces")
local resources = require("phaseshift.resources")
local tables = require("phaseshift.tables")

local loops = resources.module("common/z80/gallery")

---More than the start-up code, the loops, their placements and the runtime take.
local CODE_ALLOWANCE = 0x800

---The still gallery keeps clear of a masked column, but for the pieces that reach out of it.
---@param job phaseshift.Job
---@return phaseshift.Rectangle
local function seen_window(job)
  local window = tables.merge({}, job.window)
  local masked = job.machine.kind == "sprites" and job.machine.vdp.masked_left or 0
  local hidden = math.max(0, math.min(masked - 1 - window.x, window.width - 1))
  window.x, window.width = window.x + hidden, window.width - hidden
  return window
end

---Writes `gallery_show`, which uploads the sprites and runs, and all that it needs but `gallery_keys`.
---@param out phaseshift.Listing
---@param show phaseshift.Show
---@param room integer bytes of the cartridge
return function(out, show, room)
  local job = show.job
  local play, is_map = job.options.play, job.machine.kind == "tiles"
  show:require_room(show.size + 3 * #show.banks + CODE_ALLOWANCE, room)
  show:runtime(out)
  show:sprites(out)
  out:equate("gallery_ram", "ps_ram+ps_ram_size")
  out:template("common/vdp/gallery.asm", show)
  loops.write(out, show, {
    before = is_map and "call ps_clear" or "call ps_begin",
    after = is_map and "call ps_swap" or "call ps_end\ncall ps_wait_frame\ncall ps_flush",
    placements = not play and pieces.still(show, seen_window(job)) or nil,
  })
end
