-- The Next's gallery program.
local colour = require("phaseshift.colour")
local resources = require("phaseshift.resources")

local ORIGIN, ROOM = 0x4000, 0xC000
-- More than the program, its placements and any runtime take.
local CODE_ALLOWANCE = 0x1400
local BACKDROP, GRID = 0x00246D, 0x2449B6

---The batch's palette, with the scenery's colours in pens that the art leaves free.
---@param job phaseshift.Job
---@return string registers
---@return integer grid its pen
local function scenery(job)
  local palette, grid = {}, 1
  for index, pen in ipairs(job.shared.palette) do
    palette[index], grid = pen, pen.drawn and grid or index - 1
  end
  palette[grid + 1] = palette[grid + 1].drawn and palette[grid + 1] or colour.snap(GRID, job.machine)
  palette[1] = palette[1].drawn and palette[1] or colour.snap(BACKDROP, job.machine)
  return job.machine.colours.encode(palette, job.machine), grid
end

---@type phaseshift.Gallery
return {
  write = function(out, show)
    local bank = show.banks[1]
    local buffer = math.min(bank.width, 256) * math.min(bank.height, 192)
    show:require_room(show.size + (show.job.options.play and 2 * buffer or 0) + CODE_ALLOWANCE, ROOM)
    local loops, z80n = resources.module("common/z80/gallery"), resources.module("next/z80n")
    out:template("next/gallery.asm", show, loops, z80n, ORIGIN, scenery(show.job))
  end,
  containers = {
    nex = function(program, show)
      show:require_room(#program.bytes, ROOM)
      local start = program.symbols.gallery_start
      return resources.module("next/nex")(program.bytes, start, start)
    end,
  },
}
