-- Finds the absolute addresses in a 68000 program, whichever assembler built it: they are all that differs from a
-- copy assembled 64K further on.
local SHIFT = 65536

---@param here string
---@param there string
---@param first integer
---@param last integer
---@param offsets integer[]
local function bisect(here, there, first, last, offsets)
  if here:sub(first, last) == there:sub(first, last) then
    return
  elseif first == last then
    offsets[#offsets + 1] = first - 2 -- below 16 MiB, the byte that changes is the second of a long
    return
  end
  local middle = math.floor((first + last) / 2)
  bisect(here, there, first, middle, offsets)
  bisect(here, there, middle + 1, last, offsets)
end

---@param program phaseshift.Program as assembled at address 0
---@param source { text: fun(self): string }
---@param show phaseshift.Show
---@return integer[] offsets of the longs to which a loader must add the program's address
return function(program, source, show)
  local moved = require("phaseshift.formats.asm").listing(show.job)
  moved:code(".space %d", SHIFT)
  moved:raw(source:text())
  local offsets = {}
  bisect(program.bytes, show.assemble(moved).bytes:sub(SHIFT + 1), 1, #program.bytes, offsets)
  return offsets
end
