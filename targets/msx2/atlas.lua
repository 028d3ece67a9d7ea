-- Where a batch's pictures lie in hidden video RAM: left to right, on shelves as tall as their tallest picture.
local diagnostic = require("phaseshift.diagnostic")

local atlas = {}

---@class phaseshift.Target
---@field hidden_lines? { least: integer, first: integer, count: integer } of video RAM that holds sprites: the least
---line that --tile-base may name, its default, and how many there are in all

---A rectangle of video RAM with a phase in it, or 256 pixels across of a wider one.
---@class phaseshift.Msx2Strip
---@field x integer
---@field line integer
---@field width integer
---@field source string the address of its first byte in the bank
---@field continues boolean whether another strip of the phase follows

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

---Places a bank after those that the batch has placed already. Equal phases share a place.
---@param bank phaseshift.BitmapBank
---@return phaseshift.Msx2Strip[][] phases counted through the whole bank, from 1
---@return integer first line that it uses
---@return integer past the first line that the batch has left wholly free
function atlas.place(bank)
  local job, measure, base = bank.job, bank.measure, base_of(bank.job)
  job.shared.shelves = job.shared.shelves or {}
  local shelf = not job.options.overlay and job.shared.shelves[base] or { x = 0, line = base, past = base }
  local x, line, past, first = shelf.x, shelf.line, shelf.past, nil

  local function strips_of(width, source)
    local strips = {}
    for left = 0, width - 1, LINE_PIXELS do
      local part = math.min(width - left, LINE_PIXELS)
      if x + part > LINE_PIXELS then
        x, line = 0, past
      end
      strips[#strips + 1] = {
        x = x,
        line = line,
        width = part,
        source = left > 0 and ("%s+%d"):format(source, left / 2) or source,
        continues = left + part < width,
      }
      x, past, first = x + part + part % 2, math.max(past, line + bank.height), first or line
    end
    return strips
  end

  local phases, known = {}, {}
  for index = 1, bank.frame_count * measure.phases do
    local frame, shift = math.floor((index - 1) / measure.phases), (index - 1) % measure.phases
    local width = job.blend == "stamp" and math.ceil((bank.width + shift) / 2) * 2 or bank.width
    local key = shift .. bank.data:sub((index - 1) * measure.phase_size + 1, index * measure.phase_size)
    known[key] = known[key] or strips_of(width, ("%s_phase_%d"):format(bank:frame_label(frame), shift))
    phases[index] = known[key]
  end
  require_room(bank, base, first, past)
  if not job.options.overlay then
    job.shared.shelves[base] = { x = x, line = line, past = past }
  end
  return phases, first, past
end

return atlas
