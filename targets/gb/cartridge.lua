-- A cartridge of 32K with no mapper.
local binary = require("phaseshift.binary")
local core = require("phaseshift.core")

local cartridge = { SIZE = 0x8000, CODE = 0x150 }

---The boot ROM starts no cartridge without these bytes.
local SIGNATURE =
  "CEED6666CC0D000B03730083000C000D0008111F8889000EDCCC6EE6DDDDD999BBBB67636E0EECCCDDDC999FBBB9333E"

---@param program string from address 0; the header replaces $100 up to cartridge.CODE, where it starts
---@param has_colour boolean
---@return string
function cartridge.make(program, has_colour)
  local memory = binary.padded(program, cartridge.SIZE, "\255")
  local signature = SIGNATURE:gsub("..", function(digits)
    return string.char(tonumber(digits, 16))
  end)
  -- The title, colour support, a licensee of none, no mapper or RAM, and the destination outside Japan.
  local facts = "PHASESHIFT\0\0\0\0\0" .. (has_colour and "\192" or "\0") .. "00\0\0\0\0\1\51\0"
  local before = memory:sub(1, 0x100)
    .. string.char(0x00, 0xC3)
    .. binary.word(cartridge.CODE)
    .. signature
    .. facts
    .. string.char((-core.byte_sum(facts) - #facts) % 256)
  local after = memory:sub(cartridge.CODE + 1)
  local sum = (core.byte_sum(before) + core.byte_sum(after)) % 65536
  return before .. binary.word(sum):reverse() .. after
end

return cartridge
