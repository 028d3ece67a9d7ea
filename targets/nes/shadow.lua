-- The shadow of OAM, which is the page at `ps_ram`.
local diagnostic = require("phaseshift.diagnostic")
local hardware = require("phaseshift.banks.tiles.hardware")
local resources = require("phaseshift.resources")

local sprites = resources.module("common/mos6502/sprites")

local MASKED_COLUMNS = 8

---@class phaseshift.NesShadow: phaseshift.ShadowTable
local shadow = {
  block = resources.module("common/mos6502/zero_page").new(0xF0, sprites.ZERO_PAGE, {
    { "ps_next", 1, "kept: the offset of the first free entry, or 255 if there is none" },
    { "ps_shown", 1, "kept: entries from this offset are hidden already" },
  }),
  fields = { y = 0, tile = 1, attribute = 2, x = 3 },
  stride = 4,
  full = 255,
}

---@param job phaseshift.Job
---@return boolean
local function is_tall(job)
  return hardware.of(job).height == 16
end

---No sprite can start left of column 0 or above line 1.
function shadow.axes(job)
  local window, screen = job.window, job.machine.screen
  return {
    start = window.x,
    length = window.width,
    piece = 8,
    bias = 0,
    masks_start = window.x == MASKED_COLUMNS,
    masks_end = window.x + window.width == screen.width,
  }, {
    start = window.y,
    length = window.height,
    piece = hardware.of(job).height,
    bias = -1,
    masks_start = false,
    masks_end = window.y + window.height == screen.height,
  }
end

---Bit 0 of a tall sprite's tile chooses its pattern table.
function shadow.tile_origin(job)
  return is_tall(job) and "ps_pattern_table+" or ""
end

function shadow.runtime(out, job)
  shadow.block:declare(out)
  out:template("nes/shadow.asm", is_tall(job))
  if out:value_of("ps_ram") % 256 ~= 0 then
    diagnostic.usage("--define ps_ram must be a multiple of 256 on nes, since OAM is sent a page at a time")
  elseif out:value_of("ps_pattern_table") > 1 then
    diagnostic.usage("--define ps_pattern_table must be 0 or 1")
  end
  sprites.runtime(out, shadow, job)
end

return shadow
