-- The gallery as a cartridge: 32K with no mapper, and CHR RAM.
local binary = require("phaseshift.binary")
local pieces = require("phaseshift.gallery.pieces")
local resources = require("phaseshift.resources")

local loops = resources.module("common/mos6502/gallery")
local shadow = resources.module("nes/shadow")

local ORIGIN, ROOM, VARIABLES = 0x8000, 0x7FFA, 0x20
local HEADER = "NES\26\2" .. ("\0"):rep(11)
local SCENERY_COLOURS = { 0x1C, 0x0C, 0x11, 0x01, 0x13, 0x03, 0x1B, 0x0B, 0x14, 0x04, 0x18, 0x08, 0x10, 0x00 }

---Moves the edges that copies straddle inwards, so that they are seen despite the masked column and dropped top pieces.
---Every piece that is drawn still touches it, and so is counted against the limits.
---@param window phaseshift.Rectangle
---@return phaseshift.Rectangle
local function stage(window)
  local x, y = math.max(window.x, 7), math.max(window.y, 4)
  return { x = x, y = y, width = window.x + window.width - x, height = window.y + window.height - y }
end

---@param out phaseshift.Listing
---@param show phaseshift.Show
local function write(out, show)
  local job = show.job
  local paper, ink = loops.spare_colours(job, SCENERY_COLOURS)
  if job.options.backdrop then
    paper = show.extras[1]:bytes():byte()
  end
  if not job.options.play then
    show.placements = pieces.still(show, stage(job.window))
  end
  local function write_code(listing)
    loops.variables(listing, VARIABLES)
    show:runtime(listing)
    listing:template("nes/gallery.asm", show, paper, ink, loops.SCENERY)
    if job.options.play then
      loops.play(listing, show, 1)
    else
      loops.still(listing, show)
    end
  end
  show:require_room(shadow.block:measure(write_code).size + show.size, ROOM)
  out:code(".org $%x", ORIGIN)
  write_code(out)
  show:sprites(out)
end

---@param program phaseshift.Program
---@param show phaseshift.Show
---@return string
local function cartridge(program, show)
  show:require_room(#program.bytes, ROOM)
  local vectors = {}
  for index, name in ipairs { "gallery_nmi", "gallery_reset", "gallery_irq" } do
    vectors[index] = binary.word(program.symbols[name])
  end
  return HEADER .. binary.padded(program.bytes, ROOM, "\255") .. table.concat(vectors)
end

---@type phaseshift.Gallery
return { write = write, containers = { nes = cartridge } }
