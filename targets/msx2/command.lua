-- The V9938's commands, as ps_command takes them: its registers from R#32, but for the destination.
local command = { SIZE = 11, FILL = 0xC0, COPY = 0xD0 }

---HMMM for a stamp; otherwise LMMM with TIMP, EOR or OR.
command.BY_BLEND = { stamp = command.COPY, mask = 0x98, xor = 0x93, ["or"] = 0x92 }

---@param code integer for R#46
---@param source { x: integer?, line: integer?, width: integer, height: integer }
---@param colour? integer for R#44
---@return string assembly of `command.SIZE` bytes
function command.text(code, source, colour)
  return (".word %d,%d,%d,%d\n.byte %d,0,$%02x"):format(
    source.x or 0,
    source.line or 0,
    source.width,
    source.height,
    colour or 0,
    code
  )
end

return command
