-- The gallery as a program that BASIC starts. Its video bank is the last, so the program has all the RAM below.
local binary = require("phaseshift.binary")
local diagnostic = require("phaseshift.diagnostic")
local resources = require("phaseshift.resources")

local loops = resources.module("common/mos6502/gallery")
local shadow = resources.module("c64/shadow")

local ORIGIN, VIDEO_BANK, VARIABLES, BANDS = 0x0801, 0xC000, 0xE0, 0x0400
local SCENERY_COLOURS = { 14, 6, 12, 11, 5, 13, 4, 3, 8, 9, 15, 10, 7, 2, 1, 0 }
---The 2K blocks of the video bank that are not under the I/O, and the patterns that one holds.
local BLOCKS, BLOCK_PATTERNS = { 0, 1, 4, 5, 6, 7 }, 32
---Where a starter has its screen, so that its art can grow.
local LATE_BLOCK = 6

---@param banks phaseshift.Bank[]
---@return integer block one that no pattern uses, for the character and the screen
local function free_block(banks)
  for _, block in ipairs(BLOCKS) do
    local first, free = block * BLOCK_PATTERNS, true
    for _, bank in ipairs(banks) do
      local base, count = bank.counts.tile_base, bank.counts.tiles
      free = free and (base >= first + BLOCK_PATTERNS or base + count <= first)
    end
    if free then
      return block
    end
  end
  return diagnostic.raise {
    code = "gallery-size",
    message = "the patterns leave no room in the video bank for the gallery's screen",
    help = ("use a --tile-base of at least %d, and fewer frames"):format(BLOCK_PATTERNS),
  }
end

---@param out phaseshift.Listing
---@param show phaseshift.Show
local function write(out, show)
  local job, bands = show.job, nil
  if not job.options.play then
    bands = resources.module("c64/bands").still(show)
  end
  local plan = { block = show.is_starter and LATE_BLOCK or free_block(show.banks), scenery = loops.SCENERY }
  plan.paper, plan.ink = loops.spare_colours(job, SCENERY_COLOURS)
  plan.narrow, plan.short = shadow.borders(job.window)
  local function write_code(listing)
    loops.variables(listing, VARIABLES)
    listing:equate("ps_video_bank", VIDEO_BANK)
    listing:equate("ps_screen", VIDEO_BANK + plan.block * 2048 + 1024)
    listing:template("c64/gallery.asm", show, plan)
    if bands then
      listing:equate("gallery_bands", BANDS)
      listing:template("c64/bands.asm", bands, shadow.SENT)
      listing:template("common/mos6502/tick.asm")
    else
      loops.play(listing, show, 1)
    end
  end
  show:require_room(shadow.block:measure(write_code).size + show.size, VIDEO_BANK - ORIGIN)
  out:code(".org $%04x", ORIGIN)
  write_code(out)
  show:sprites(out)
end

---@param program phaseshift.Program
---@param show phaseshift.Show
---@return string
local function prg(program, show)
  show:require_room(#program.bytes, VIDEO_BANK - ORIGIN)
  return binary.word(ORIGIN) .. program.bytes
end

---@type phaseshift.Gallery
return { write = write, containers = { prg = prg } }
