-- A program as a .nex file of version 1.2: a header of 512 bytes, and then whole 16K banks.
local binary = require("phaseshift.binary")

local HEADER_SIZE, BANK_SIZE, BANK_COUNT = 512, 0x4000, 112
-- At $4000, $8000 and $C000 when a program starts; the format stores them in this order too.
local BANKS = { 5, 2, 0 }
local CORE_VERSION = "\3\0\0"

---@param bytes string a program at $4000
---@param entry integer
---@param stack integer
---@return string
return function(bytes, entry, stack)
  local count, present = math.ceil(#bytes / BANK_SIZE), {}
  for bank = 1, BANK_COUNT do
    present[bank] = "\0"
  end
  for index = 1, count do
    present[BANKS[index] + 1] = "\1"
  end
  local header = table.concat {
    "NextV1.2",
    string.char(0, count, 0, 0), -- 768K will do; no loading screen; a black border
    binary.word(stack),
    binary.word(entry),
    binary.word(0),
    table.concat(present),
    "\0\0\0\0\0", -- no loading bar and no delays; reset the NextRegs
    CORE_VERSION,
  }
  return binary.padded(header, HEADER_SIZE) .. binary.rounded_up(bytes, BANK_SIZE)
end
