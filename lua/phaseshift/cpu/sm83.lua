-- The Game Boy's instructions: their sizes, but for the forms of `sp+n`, and the times of the loads, sums, calls and
-- jumps that entries are made of.
local set_of = require("phaseshift.tables").set_of

---@type phaseshift.Instructions
---@diagnostic disable-next-line: missing-fields
local sm83 = {}

local PREFIXED = set_of("bit res set rl rr rlc rrc sla sra srl swap")
local PAIRS = set_of("bc de hl sp af")
local REGISTERS = set_of("a b c d e h l bc de hl sp af (bc) (de) (hl) (hl+) (hl-) (c)")

function sm83.size(mnemonic, operands)
  if PREFIXED[mnemonic] or mnemonic == "jr" then
    return 2
  elseif mnemonic == "ret" or mnemonic == "rst" then
    return 1
  end
  for operand in operands:gmatch("[^,]+") do
    if not REGISTERS[operand] or mnemonic == "jp" and operand ~= "(hl)" then
      local is_word = mnemonic == "ld" and (operand:byte() == 40 or PAIRS[operands:match("^%a*")])
      return (is_word or mnemonic == "jp" or mnemonic == "call") and 3 or 2
    end
  end
  return 1
end

---M-cycles besides one for each byte.
local INTERNAL = { call = 3, jp = 1, ret = 3, push = 3, pop = 2 }

---@param mnemonic string
---@param operands string
---@return integer
local function further_cycles(mnemonic, operands)
  if mnemonic == "ret" and operands ~= "" then
    return 1
  end
  return INTERNAL[mnemonic]
    or (operands:find("(", 1, true) == 1 or operands:find(",%(") or mnemonic == "add" and operands:find("^hl")) and 1
    or 0
end

function sm83.cycles(statement)
  return statement.size + further_cycles(statement.mnemonic, statement.operands)
end

return sm83
