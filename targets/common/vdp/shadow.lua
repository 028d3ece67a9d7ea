-- The shadow table of hardware sprites, and the lists from which pieces are clipped one by one.
local hardware = require("phaseshift.banks.tiles.hardware")
local reach = require("phaseshift.banks.tiles.reach")
local resources = require("phaseshift.resources")
local sprites = require("phaseshift.banks.sprites")

local cost = resources.module("common/vdp/cost")
local entries = resources.module("common/z80/entries")
local video = resources.module("common/vdp/video")

---@class phaseshift.VdpShadow: phaseshift.Renderer
local shadow = {}

---@class phaseshift.VdpAxis: phaseshift.SpriteAxis
---@field whole? phaseshift.Reach where any piece shows, if the hardware masks both ends

---@class phaseshift.VdpLayout
---@field x phaseshift.VdpAxis
---@field y phaseshift.VdpAxis
---@field entry_size integer Y, X, tile and, on a TMS9918, colour
---@field size integer of the table
---@field early boolean whether pieces left of the screen use the early clock

---@param axis table a phaseshift.SpriteAxis, without its masks
---@param masked integer pixels that are hidden at the start of the screen
---@param screen integer its length
---@return phaseshift.VdpAxis
local function with_masks(axis, masked, screen)
  axis.masks_start, axis.masks_end = axis.start <= masked, axis.start + axis.length == screen
  axis.whole = axis.masks_start and axis.masks_end and reach.along(axis, 0, 0, 0) or nil
  return axis
end

---@param job phaseshift.Job
---@return phaseshift.VdpLayout
function shadow.layout(job)
  local window, screen, piece = job.window, job.machine.screen, hardware.of(job)
  local vdp = job.machine.vdp --[[@as phaseshift.Vdp]]
  local across = { start = window.x, length = window.width, piece = piece.width, bias = vdp.origin.x }
  -- The table holds the line above a sprite, in a byte that wraps for those above the screen.
  local down = { start = window.y, length = window.height, piece = piece.height, bias = vdp.origin.y + 255 }
  local x, y = with_masks(across, vdp.masked_left or 0, screen.width), with_masks(down, 0, screen.height)
  local entry_size, early = vdp.early_clock and 4 or 3, vdp.early_clock ~= nil and x.masks_start
  return { x = x, y = y, entry_size = entry_size, size = entry_size * piece.sprites, early = early }
end

function shadow.runtime(out, job)
  local layout = shadow.layout(job)
  local state =
    { { "ps_next", 2 }, { "ps_used", 1 }, { "ps_x", 2 }, { "ps_y", 2 }, { "ps_shadow", layout.size } }
  video.runtime(out, job, state, "call ps_begin\ncall ps_end")
  out:template("common/vdp/shadow.asm", job, layout, hardware.of(job))
end

---Writes the list that ps_draw_pieces reads.
---@param code phaseshift.Code
---@param pieces phaseshift.ReachingPiece[]
---@param layout phaseshift.VdpLayout
local function write_list(code, pieces, layout)
  code:add(".byte %d", #pieces)
  for _, piece in ipairs(pieces) do
    local bytes = {}
    for _, name in ipairs { "y", "x" } do
      local along, axis = piece[name], layout[name]
      local values = { -along.least, math.floor(-along.least / 256) }
      if not axis.whole then
        values[3], values[4] = along.most - along.least, along.least + along.add
      end
      for _, value in ipairs(values) do
        bytes[#bytes + 1] = ("%d"):format(value % 256)
      end
    end
    bytes[#bytes + 1] = piece.tile
    bytes[#bytes + 1] = layout.entry_size == 4 and piece.attribute or nil
    code:add(".byte %s", table.concat(bytes, ","))
  end
end

---@param time phaseshift.Z80Time
---@param bank phaseshift.TileBank
---@param frame integer
---@return integer
local function cycles_of(time, bank, frame)
  local layout = shadow.layout(bank.job)
  return cost.pieces(time, layout, #reach.pieces(bank, frame, layout.x, layout.y))
end

---Adds quicker code for the positions at which every piece shows. It follows `clipped`, which draws from the list.
---@alias phaseshift.VdpShortcut fun(code: phaseshift.Code, pieces: phaseshift.ReachingPiece[], layout: phaseshift.VdpLayout, whole: phaseshift.Rectangle, clipped: string)

---@param shortcut? phaseshift.VdpShortcut
---@return phaseshift.Renderer
function shadow.renderer(shortcut)
  return video.renderer(shadow, function(code, bank)
    bank:check_frames_fit_a_byte()
    sprites.omit_tables(bank)
    local layout = shadow.layout(bank.job)
    for frame = 0, bank.frame_count - 1 do
      local label, pieces = bank:frame_label(frame), reach.pieces(bank, frame, layout.x, layout.y)
      local whole = shortcut and reach.whole(pieces, 255)
      code:add("%s_list:", label)
      write_list(code, pieces, layout)
      code:add("%s_%s:\nld bc,%s_list\njp ps_draw_pieces", label, whole and "clipped" or "draw", label)
      if shortcut and whole then
        code:add("%s_draw:", label)
        shortcut(code, pieces, layout, whole, label .. "_clipped")
      end
    end
    if bank.frame_count > 1 then
      entries.dispatch(code, bank, "draw")
    end
  end, cycles_of)
end

return shadow
