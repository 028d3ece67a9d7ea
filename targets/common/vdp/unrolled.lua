-- Hardware sprites from straight-line code where every piece shows and has room, and from a list elsewhere.
local resources = require("phaseshift.resources")

local position = resources.module("common/z80/position")

---Each axis has its position in the first of its registers, and may keep sums in either.
local REGISTERS = { y = { "e", "d" }, x = { "c", "b" } }

---@param pieces phaseshift.ReachingPiece[]
---@param after integer
---@param axis "x"|"y"
---@param sum integer?
---@return boolean
local function comes_again(pieces, after, axis, sum)
  for index = after + 1, #pieces do
    if pieces[index][axis].add == sum then
      return true
    end
  end
  return false
end

---Stores one coordinate of a piece, and keeps it in a register if it comes again and one is free.
---@param code phaseshift.Code
---@param held table<string, integer> by how much each register is more than the position
---@param pieces phaseshift.ReachingPiece[]
---@param index integer
---@param axis "x"|"y"
local function store_coordinate(code, held, pieces, index, axis)
  local sum, home, free = pieces[index][axis].add, REGISTERS[axis][1], nil
  for _, register in ipairs(REGISTERS[axis]) do
    if held[register] == sum then
      return code:add("ld (hl),%s", register)
    end
    free = free or not comes_again(pieces, index, axis, held[register]) and register
  end
  local step = (sum - held[home]) % 256
  if free == home and (step == 1 or step == 255) then
    held[home] = sum
    return code:add("%s %s\nld (hl),%s", step == 1 and "inc" or "dec", home, home)
  end
  code:add("ld a,%s\nadd a,%d\nld (hl),a", home, step)
  if free and comes_again(pieces, index, axis, sum) then
    held[free] = sum
    code:add("ld %s,a", free)
  end
end

return resources.module("common/vdp/shadow").renderer(function(code, pieces, layout, whole, clipped)
  local held = { e = 0, c = 0 }
  code:add(position.test(whole, clipped))
  code:add("ld a,(ps_next)\nsub lo(ps_shadow)")
  code:add("cp %d\njr nc,%s", layout.size - #pieces * layout.entry_size + 1, clipped)
  code:add("ld c,l\nld hl,(ps_next)")
  for index, piece in ipairs(pieces) do
    for _, axis in ipairs { "y", "x" } do
      store_coordinate(code, held, pieces, index, axis)
      code:add("inc hl")
    end
    for _, byte in ipairs { piece.tile, layout.entry_size == 4 and piece.attribute or nil } do
      code:add("ld (hl),%d\ninc hl", byte)
    end
  end
  code:add("ld (ps_next),hl\nret")
end)
