-- Source text that tests a position, X in HL and Y in DE, or finds its phase. It suits the Game Boy too, and changes
-- only AF unless it says.
local binary = require("phaseshift.binary")

local position = {}

---Sets the carry if a register is one of `count` values from `first`.
---@param register string
---@param first integer
---@param count integer under 256
---@return string
function position.compare(register, first, count)
  return ("ld a,%s\n%scp %d"):format(register, first > 0 and ("sub %d\n"):format(first) or "", count)
end

---Jumps to `elsewhere` unless it is. With 256 values there is nothing to test.
---@param register string
---@param first integer
---@param count integer
---@param elsewhere string
---@return string
function position.test_byte(register, first, count, elsewhere)
  return count < 256 and ("%s\njr nc,%s"):format(position.compare(register, first, count), elsewhere) or ""
end

---Jumps to `elsewhere` unless the position is in an area whose coordinates are all bytes.
---@param area phaseshift.Rectangle
---@param elsewhere string
---@return string
function position.test(area, elsewhere)
  return ("ld a,h\nor d\njr nz,%s\n%s\n%s"):format(
    elsewhere,
    position.test_byte("l", area.x, area.width, elsewhere),
    position.test_byte("e", area.y, area.height, elsewhere)
  )
end

---@param register string
---@param phases integer
---@param stride integer pointers from one to the next
---@return string
local function step_by_phase(register, phases, stride)
  if phases == 1 then
    return ""
  end
  local shift = binary.log2(stride) + binary.log2(phases) - 2
  local rotations = (shift < 0 and "rrca\n" or "rlca\n"):rep(math.abs(shift))
  return ("ld a,%s\nand %d\n%sadd a,c\nld c,a\nadc a,b\nsub c\nld b,a\n"):format(
    register,
    8 - math.floor(8 / phases),
    rotations
  )
end

---Moves BC from the start of a tilemap object's phase table to the pointer for the position.
---@param bank phaseshift.TileBank
---@return string
function position.choose_map(bank)
  return step_by_phase("l", bank.phases_x, 1) .. step_by_phase("e", bank.phases_y, bank.phases_x)
end

return position
