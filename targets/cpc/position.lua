-- Source text that tests a position, X in HL and Y in DE, or finds its column. It changes only AF.
local test_byte = require("phaseshift.resources").module("common/z80/position").test_byte

local position = {}

-- A range is tested by its low byte if that alone rejects a position in the byte of pixels after it.
local BYTE_LIMIT = 256 - 8

---@param pair string
---@param limit integer
---@param condition string for the jump, after the limit is taken from the pair
---@return string
local function test_word(pair, limit, condition)
  local text = "ld a,%s\nsub %d\nld a,%s\nsbc a,%d\njr %s,@edge"
  return text:format(pair:sub(2), limit % 256, pair:sub(1, 1), math.floor(limit / 256), condition)
end

---Jumps to @edge unless the position is in an area of the screen.
---@param area phaseshift.Rectangle
---@return string
function position.test(area)
  local tests, short = {}, {}
  for _, axis in ipairs { { "hl", area.x, area.width }, { "de", area.y, area.height } } do
    local pair, first, count = axis[1], axis[2], axis[3]
    if first + count < BYTE_LIMIT then
      tests[#tests + 1] = test_byte(pair:sub(2), first, count, "@edge")
      short[#short + 1] = pair:sub(1, 1)
    else
      tests[#tests + 1] = test_word(pair, first + count, "nc")
      tests[#tests + 1] = first > 0 and test_word(pair, first, "c") or nil
    end
  end
  tests[#tests + 1] = short[1] and ("ld a,%s\nor %s\njr nz,@edge"):format(short[1], short[2] or "a")
  return table.concat(tests, "\n")
end

---The microseconds to @edge for an X that is within a byte of the area's right side.
---@param area phaseshift.Rectangle
---@return integer
function position.failure_time(area)
  return area.x + area.width >= BYTE_LIMIT and 9 or area.x > 0 and 8 or 6
end

---Gives in A the byte column of an X that is on the screen.
---@param pixels integer in a byte
---@return string
function position.column(pixels)
  if pixels == 2 then
    return "ld a,l\nsrl a"
  end
  return ("ld a,l\nand %d\nor h"):format(256 - pixels) .. ("\nrrca"):rep(pixels == 4 and 2 or 3)
end

return position
