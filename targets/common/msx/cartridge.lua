-- An MSX cartridge without a mapper, of a program that begins with cartridge.asm.
local binary = require("phaseshift.binary")

local cartridge = { ROOM = 0x8000 }

local PAGE = 0x4000

---@param program phaseshift.Program
---@param show phaseshift.Show
---@return string image of 16K or 32K
function cartridge.make(program, show)
  show:require_room(#program.bytes, cartridge.ROOM)
  return binary.rounded_up(program.bytes, PAGE, "\255")
end

return cartridge
