-- The Next's own instructions, as bytes, since most assemblers do not know them.
local z80n = {
  ldix = ".byte $ed,$a4 ; ldix",
  ldirx = ".byte $ed,$b4 ; ldirx",
  mul = ".byte $ed,$30 ; mul d,e",
  add_hl_a = ".byte $ed,$31 ; add hl,a",
  add_de_a = ".byte $ed,$32 ; add de,a",
}

---@param register integer
---@param value? integer A, unless given
---@return string
function z80n.nextreg(register, value)
  if value then
    return (".byte $ed,$91,$%02x,%d ; nextreg $%02x,%d"):format(register, value, register, value)
  end
  return (".byte $ed,$92,$%02x ; nextreg $%02x,a"):format(register, register)
end

return z80n
