-- The tile cutter's refusals, in words: what was needed, where, and what the machine has.
local diagnostic = require("phaseshift.diagnostic")
local hardware = require("phaseshift.banks.tiles.hardware")

local faults = {}

local count = diagnostic.count

---@class phaseshift.TileFault: phaseshift.Diagnostic
---@field detail? string
---@field found? integer
---@field shift_x? integer
---@field shift_y? integer
---@field owner? integer

---Each gives what was found, what the machine has, and help.
---@type table<string, fun(found: integer, job: phaseshift.Job, first_tile: integer): string, string, string>
local WORDS = {
  ["tile-colours"] = function(found, job)
    local piece = hardware.of(job)
    return ("the %dx%d piece here has %s"):format(piece.width, piece.height, count(found, "colour")),
      ("%d to a piece%s"):format(
        piece.palette_size,
        piece.is_map and ", of which the backdrop is one where a pixel is clear" or ""
      ),
      "repaint it with fewer, or add --reduce to merge colours"
  end,
  ["row-colours"] = function(found)
    return ("this row of a tile has %s"):format(count(found, "colour")),
      "2 to a row, of which the backdrop is one where a pixel is clear",
      "repaint it with fewer, or use --mode sprites"
  end,
  ["too-many-palettes"] = function(found, job)
    local limit = job.machine.tiles.palettes.count
    return ("with the piece here, the art needs %s"):format(
      found > 0 and count(found, "palette") or "more than " .. count(limit, "palette")
    ),
      ("%d"):format(limit),
      "let more pieces share their colours, convert fewer sprites together, or add --reduce to merge colours"
  end,
  ["too-many-tiles"] = function(found, job, first_tile)
    local piece = hardware.of(job)
    local earlier = first_tile > hardware.base(job)
    return ("the tiles run out here: the sprite needs %s%s from number %d"):format(
      found >= 65536 * piece.step and "at least " or "",
      count(found, "tile"),
      first_tile
    ),
      ("%d in all"):format(piece.count),
      (piece.is_map and "store fewer --phases or frames" or "store fewer frames")
        .. (earlier and ", or add --overlay if the sprites before it are not loaded with it" or "")
  end,
  ["too-many-sprites"] = function(found, job)
    return ("the hardware sprites run out here: the frame needs %d"):format(found),
      ("%d"):format(hardware.of(job).sprites),
      "make it smaller or give it fewer colours; if it is a sheet, cut it with --frame WxH"
  end,
  ["crowded-line"] = function(found, job)
    return ("this line crosses %s"):format(count(found, "hardware sprite")),
      ("%d to a line"):format(hardware.of(job).per_line),
      "make it narrower, or add --flicker if the program takes turns in showing them"
  end,
}

---Passes on the result of a call to the cutter, or raises its failure.
---@generic T
---@param job phaseshift.Job
---@param first_tile integer
---@param result T?
---@param fault? phaseshift.TileFault
---@return T
function faults.check(job, first_tile, result, fault)
  if fault and fault.found then
    local found, room, help = WORDS[fault.code](fault.found, job, first_tile)
    fault.message, fault.help = ("%s, but %s has %s"):format(found, job.machine.description, room), help
    if fault.shift_x > 0 or fault.shift_y > 0 then
      fault.detail = ("this is in the phase that is shifted by (%d,%d)"):format(fault.shift_x, fault.shift_y)
    end
    fault.shift_x, fault.shift_y, fault.owner = nil, nil, nil
  end
  return diagnostic.check(result, fault)
end

return faults
