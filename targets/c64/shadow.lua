-- The shadow of the VIC-II's sprite registers and of the sprite pointers.
local resources = require("phaseshift.resources")

local sprites = resources.module("common/mos6502/sprites")

---@class phaseshift.C64Shadow: phaseshift.ShadowTable
local shadow = {
  -- BASIC's workspace for arithmetic, which is free during a SYS and which the KERNAL's interrupt leaves alone.
  block = resources.module("common/mos6502/zero_page").new(0x57, sprites.ZERO_PAGE),
  fields = { x = 0, y = 8, tile = 16, attribute = 24, x_high = 34 },
  stride = 1,
  full = 8,
  ---The bytes from ps_ram that ps_flush reads.
  SENT = 34,
}

---Whether the window is that of the 38-column screen, and whether that of the 24-row one.
---@param window phaseshift.Rectangle
---@return boolean narrow
---@return boolean short
function shadow.borders(window)
  return window.x == 7 and window.width == 304, window.y == 4 and window.height == 192
end

function shadow.axes(job)
  local window, screen = job.window, job.machine.screen
  local narrow, short = shadow.borders(window)
  return {
    start = window.x,
    length = window.width,
    piece = 24,
    bias = 24,
    masks_start = narrow or window.x == 0,
    masks_end = narrow or window.x + window.width == screen.width,
  }, {
    start = window.y,
    length = window.height,
    piece = 21,
    bias = 50,
    masks_start = short or window.y == 0,
    masks_end = short or window.y + window.height == screen.height,
  }
end

function shadow.runtime(out, job)
  shadow.block:declare(out)
  out:template("c64/shadow.asm", shadow.fields, job.machine.mode == "multicolour")
  sprites.runtime(out, shadow, job)
end

return shadow
