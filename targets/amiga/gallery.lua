-- The Amiga's gallery program.
local colour = require("phaseshift.colour")
local resources = require("phaseshift.resources")
local scene = require("phaseshift.gallery.scene")

local blitter = resources.module("amiga/blitter")

---@class phaseshift.AmigaShow: phaseshift.Show
---@field save_size integer enough for any of the sprites
---@field workspace integer bytes of chip RAM that the program asks for
---@field room integer

local VIEW_WIDTH, VIEW_HEIGHT = 320, 256
-- What the operating system leaves of 512K.
local ROOM = 400 * 1024
local DOT_COLOUR = string.char(0x03, 0x58)

---The background's dots take a pen that the art leaves free, or else one that shows against pen 0.
---@param job phaseshift.Job
---@return integer pen
---@return string registers the palette, with a colour for a free pen
local function dots_of(job)
  local palette, registers = job.shared.palette, colour.registers(job)
  if #palette > 2 and not palette[#palette].drawn then
    return #palette - 1, registers:sub(1, -3) .. DOT_COLOUR
  end
  for pen = 1, #palette - 1 do
    if palette[pen + 1].rgb ~= palette[1].rgb then
      return pen, registers
    end
  end
  return 1, registers
end

---@param out phaseshift.Listing
---@param show phaseshift.AmigaShow
local function write(out, show)
  local job = show.job
  local screen, window, bitmap = job.machine.screen, job.window, blitter.bitmap(job)
  local view = { width = math.min(screen.width, VIEW_WIDTH), height = math.min(screen.height, VIEW_HEIGHT) }
  if window.x + window.width > view.width or window.y + window.height > view.height then
    job:warn {
      severity = "note",
      code = "gallery-view",
      message = ("the gallery shows only the top left %dx%d of the screen"):format(view.width, view.height),
    }
  end
  show.source, show.room, show.save_size, show.workspace = out, ROOM, 0, bitmap.size
  if job.options.play then
    for _, bank in ipairs(show.banks) do
      show.save_size = math.max(show.save_size, blitter.save_size(bank))
    end
    show.workspace = 2 * (bitmap.size + show.save_size)
  else
    show.placements = scene.still(show, { step = job.machine.shifter and 1 or nil })
  end
  show.workspace = show.workspace + (job.options.behind and bitmap.row * screen.height or 0)
  show:require_room(show.size + show.workspace, ROOM, "use --shift hardware, or show fewer sprites or frames")
  out:template("amiga/system.asm", show.is_starter and "gallery_workspace" or show.workspace)
  out:template("amiga/gallery.asm", show, bitmap, view, dots_of(job))
  show:runtime(out)
  show:sprites(out)
  if show.is_starter then
    out:code(
      "gallery_half = %d+%s_save_size ; a screen and its save buffer",
      bitmap.size,
      show.banks[1].label
    )
    out:code("gallery_workspace = 2*gallery_half")
  end
end

---@type phaseshift.Gallery
return { write = write, plays_all = true, containers = resources.module("amiga/containers") }
