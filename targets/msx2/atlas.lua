-- Where a batch's pictures lie in hidden video RAM: left to right, on shelves as tall as their tallest picture.
local diagnostic = require("phaseshift.diagnostic")
local tables = require("phaseshift.tables")

local atlas = {}

---@class phaseshift.Target
---@field hidden_lines? { least: integer, first: integer, count: integer } of video RAM that holds sprites: the least
---line that --tile-base may name, its default, and how many there are in all

---A rectangle of video RAM with a phase in it, or 256 pixels across of a wider one.
---@class phaseshift.Msx2Strip
---@field x integer
---@field line integer
---@field width integer
---@field left integer pixels of the phase before it

local LINE_PIXELS = 256

---@param job phaseshift.Job
---@return integer
local function base_of(job)
  local lines = assert(job.machine.hidden_lines)
  local base = job.options.tile_base or lines.first
  if base < lines.least or base >= lines.count then
    diagnostic.usage(
      ("--tile-base is a line of video RAM, from %d to %d on %s"):format(
        lines.least,
        lines.count - 1,
        job.machine.description
      )
    )
  end
  return base
end

---@param bank phaseshift.Bank
---@param base integer
---@param first integer the line where the bank begins
---@param past integer the line after its end
local function require_room(bank, base, first, past)
  local lines = assert(bank.job.machine.hidden_lines)
  if past > lines.count then
    diagnostic.raise {
      file = bank.file,
      code = "vram-size",
      message = ("it needs lines %d to %d of video RAM, which ends at line %d"):format(
        first,
        past - 1,
        lines.count - 1
      ),
      help = "use fewer frames or --trim, load sprites in turn with --overlay"
        .. (
          base > lines.least and (", or give up the clean page with --tile-base %d"):format(lines.least) or ""
        ),
    }
  end
end

---The end of what is in use: `x` on the shelf that begins at `line` and ends before `past`.
---@alias phaseshift.Msx2Shelf { x: integer, line: integer, past: integer }

---@param shelf phaseshift.Msx2Shelf is moved on
---@param width integer
---@param height integer
---@return phaseshift.Msx2Strip[]
local function take_room(shelf, width, height)
  local strips = {}
  for left = 0, width - 1, LINE_PIXELS do
    local part = math.min(width - left, LINE_PIXELS)
    if shelf.x + part > LINE_PIXELS then
      shelf.x, shelf.line = 0, shelf.past
    end
    strips[#strips + 1] = { x = shelf.x, line = shelf.line, left = left, width = part }
    shelf.x, shelf.past = shelf.x + part + part % 2, math.max(shelf.past, shelf.line + height)
  end
  return strips
end

---Places a bank after those that the batch has placed already. Equal phases share a place, so a bank that is built
---again, whole or frame by frame, takes no more room.
---@param bank phaseshift.BitmapBank
---@return phaseshift.Msx2Strip[][] phases counted through the whole bank, from 1
---@return integer first line that it uses
---@return integer past the line after its last
function atlas.place(bank)
  local job, measure, base = bank.job, bank.measure, base_of(bank.job)
  job.shared.atlases = job.shared.atlases or {}
  local atlases = job.options.overlay and {} or job.shared.atlases
  local used = atlases[base] or { shelf = { x = 0, line = base, past = base }, places = {} }
  local shelf, added = tables.merge({}, used.shelf), {}
  local phases, first, past = {}, job.machine.hidden_lines.count, base
  for index = 1, bank.frame_count * measure.phases do
    local shift = (index - 1) % measure.phases
    local width = job.blend == "stamp" and math.ceil((bank.width + shift) / 2) * 2 or bank.width
    local pixels = bank.data:sub((index - 1) * measure.phase_size + 1, index * measure.phase_size)
    local key = ("%dx%d "):format(width, bank.height) .. pixels
    local strips = used.places[key] or added[key] or take_room(shelf, width, bank.height)
    phases[index], added[key] = strips, strips
    first, past = math.min(first, strips[1].line), math.max(past, strips[#strips].line + bank.height)
  end
  require_room(bank, base, phases[1][1].line, past)
  for key, strips in pairs(added) do
    used.places[key] = strips
  end
  used.shelf, atlases[base] = shelf, used
  return phases, first, past
end

return atlas
