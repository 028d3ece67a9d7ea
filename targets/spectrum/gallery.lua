-- The Spectrum's gallery program, and where it lies in memory.
local resources = require("phaseshift.resources")

local containers = resources.module("spectrum/containers")

local UNCONTENDED, ABOVE_BASIC, STACK_END, FOREGROUND = 0x8000, 0x5E00, 0xFD00, 0xE400
-- More than the program, its placements and any runtime take.
local CODE_ALLOWANCE = 0x1400

---@param show phaseshift.Show
---@return integer end of the memory that the program may fill
local function top(show)
  return show.job.options.behind and FOREGROUND or STACK_END
end

---@param wrap fun(bytes: string, origin: integer): string
---@return fun(program: phaseshift.Program, show: phaseshift.Show): string
local function container(wrap)
  return function(program, show)
    show:require_origin(program, ABOVE_BASIC, top(show) - 1)
    show:require_room(#program.bytes, top(show) - program.origin)
    return wrap(program.bytes, program.origin)
  end
end

---@type phaseshift.Gallery
return {
  write = function(out, show)
    local bank = show.banks[1]
    local buffer = show.job.options.play and (math.ceil(bank.width / 8) + 1) * math.ceil(bank.height * 9 / 8)
      or 0
    local size = show.size + math.min(buffer, 6912) + CODE_ALLOWANCE
    show:require_room(size, top(show) - ABOVE_BASIC)
    local map = {
      origin = UNCONTENDED + size <= top(show) and UNCONTENDED or ABOVE_BASIC,
      foreground = FOREGROUND,
      handler = 0xFDFD,
      vectors = 0xFE00,
    }
    out:template("spectrum/gallery.asm", show, map, resources.module("common/z80/gallery"))
  end,
  any_origin = true,
  containers = { tap = container(containers.tap), sna = container(containers.sna) },
}
