-- Hardware sprites from straight-line code where every piece shows and has room, and from a list elsewhere.
local resources = require("phaseshift.resources")

local entries = resources.module("common/z80/entries")

---Each axis has its position in the first of its registers, and may keep sums in either.
local REGISTERS = { y = { "e", "d" }, x = { "c", "b" } }

---Leaves for `clipped` unless every piece shows along one axis.
---@param code phaseshift.Z80Code
---@param pieces phaseshift.ReachingPiece[]
---@param axis "x"|"y"
---@param clipped string
---@return boolean possible whether that is so at any position of one byte
local function write_test(code, pieces, axis, clipped)
  local least, most = 0, 255
  for _, piece in ipairs(pieces) do
    least, most = math.max(least, piece[axis].least), math.min(most, piece[axis].most)
  end
  if most - least < 255 then
    code:add(1, "ld a,%s", axis == "x" and "l" or "e")
    if least > 0 then
      code:add(2, "sub %d", least)
    end
    code:add(4, "cp %d\njr nc,%s", most - least + 1, clipped)
  end
  return least <= most
end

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
---@param code phaseshift.Z80Code
---@param held table<string, integer> by how much each register is more than the position
---@param pieces phaseshift.ReachingPiece[]
---@param index integer
---@param axis "x"|"y"
local function store_coordinate(code, held, pieces, index, axis)
  local sum, home, free = pieces[index][axis].add, REGISTERS[axis][1], nil
  for _, register in ipairs(REGISTERS[axis]) do
    if held[register] == sum then
      return code:add(1, "ld (hl),%s", register)
    end
    free = free or not comes_again(pieces, index, axis, held[register]) and register
  end
  local step = (sum - held[home]) % 256
  if free == home and (step == 1 or step == 255) then
    held[home] = sum
    return code:add(2, "%s %s\nld (hl),%s", step == 1 and "inc" or "dec", home, home)
  end
  code:add(4, "ld a,%s\nadd a,%d\nld (hl),a", home, step)
  if free and comes_again(pieces, index, axis, sum) then
    held[free] = sum
    code:add(1, "ld %s,a", free)
  end
end

return resources.module("common/vdp/shadow").renderer(function(pieces, layout, clipped)
  local code, held = entries.code(), { e = 0, c = 0 }
  code:add(4, "ld a,h\nor d\njr nz,%s", clipped)
  if not (write_test(code, pieces, "x", clipped) and write_test(code, pieces, "y", clipped)) then
    return nil
  end
  code:add(5, "ld a,(ps_next)\nsub lo(ps_shadow)")
  code:add(4, "cp %d\njr nc,%s", layout.size - #pieces * layout.entry_size + 1, clipped)
  code:add(4, "ld c,l\nld hl,(ps_next)")
  for index, piece in ipairs(pieces) do
    for _, axis in ipairs { "y", "x" } do
      store_coordinate(code, held, pieces, index, axis)
      code:add(1, "inc hl")
    end
    for _, byte in ipairs { piece.tile, layout.entry_size == 4 and piece.attribute or nil } do
      code:add(3, "ld (hl),%d\ninc hl", byte)
    end
  end
  code:add(4, "ld (ps_next),hl\nret")
  return code
end)
