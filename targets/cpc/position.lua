-- The code with which entries test a position, X in HL and Y in DE, and find its column. It changes only AF.
local position = {}

-- A range is tested by its low byte if that alone rejects a position in the byte of pixels after it.
local BYTE_LIMIT = 256 - 8

---@alias phaseshift.CpcAdd fun(size: integer, microseconds: integer, text: string, ...: any)

---@param add phaseshift.CpcAdd
---@param register string
---@param first integer
---@param count integer
local function test_byte(add, register, first, count)
  add(1, 1, "ld a,%s", register)
  if first > 0 then
    add(2, 2, "sub %d", first)
  end
  add(4, 4, "cp %d\njr nc,@edge", count)
end

---@param add phaseshift.CpcAdd
---@param pair string
---@param limit integer
---@param condition string for the jump, after the limit is taken from the pair
local function test_word(add, pair, limit, condition)
  add(3, 3, "ld a,%s\nsub %d", pair:sub(2), limit % 256)
  add(5, 5, "ld a,%s\nsbc a,%d\njr %s,@edge", pair:sub(1, 1), math.floor(limit / 256), condition)
end

---Jumps to @edge unless the position is in an area of the screen.
---@param add phaseshift.CpcAdd
---@param area phaseshift.Rectangle
function position.test(add, area)
  local short = {}
  for _, axis in ipairs { { "hl", area.x, area.width }, { "de", area.y, area.height } } do
    local pair, first, count = axis[1], axis[2], axis[3]
    if first + count < BYTE_LIMIT then
      test_byte(add, pair:sub(2), first, count)
      short[#short + 1] = pair:sub(1, 1)
    else
      test_word(add, pair, first + count, "nc")
      if first > 0 then
        test_word(add, pair, first, "c")
      end
    end
  end
  if short[1] then
    add(4, 4, "ld a,%s\nor %s\njr nz,@edge", short[1], short[2] or "a")
  end
end

---The microseconds to @edge for an X that is within a byte of the area's right side.
---@param area phaseshift.Rectangle
---@return integer
function position.failure_time(area)
  return area.x + area.width >= BYTE_LIMIT and 9 or area.x > 0 and 8 or 6
end

---Gives in A the byte column of an X that is on the screen.
---@param add phaseshift.CpcAdd
---@param pixels integer in a byte
function position.column(add, pixels)
  if pixels == 2 then
    return add(3, 3, "ld a,l\nsrl a")
  end
  add(4, 4, "ld a,l\nand %d\nor h", 256 - pixels)
  for _ = 1, pixels == 4 and 2 or 3 do
    add(1, 1, "rrca")
  end
end

---@param out phaseshift.Listing
---@return phaseshift.CpcAdd add that writes to a runtime, where nothing is counted
function position.into(out)
  return function(_, _, text, ...)
    out:code(text, ...)
  end
end

return position
