-- Counts the bytes and cycles of Game Boy source without assembling it.
local dialects = require("phaseshift.dialects")
local listing = require("phaseshift.listing")
local set_of = require("phaseshift.tables").set_of

local PREFIXED = set_of("bit res set rl rr rlc rrc sla sra srl swap")
local PAIRS = set_of("bc de hl sp af")
local REGISTERS = set_of("a b c d e h l bc de hl sp af (bc) (de) (hl) (hl+) (hl-) (c)")

---@param mnemonic string
---@param operands string
---@return integer
local function instruction_size(mnemonic, operands)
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

---Measures instructions and data, but not `.align` or the forms of `sp+n`. The cycles are right for what entries are
---made of: loads, sums, calls and jumps, with no `jr` or conditional `ret` taken.
---@param write fun(out: phaseshift.Listing)
---@return integer size
---@return integer cycles
return function(write)
  local out = listing.new(dialects.find("sm83")) --[[@as table]]
  local size, cycles = 0, 0
  function out.instruction(_, mnemonic, operands)
    local bytes = instruction_size(mnemonic, operands or "")
    size, cycles = size + bytes, cycles + bytes + further_cycles(mnemonic, operands or "")
  end
  function out.values(_, width, values)
    size = size + (select(2, values:gsub(",", "")) + 1) * (width == "byte" and 1 or 2)
  end
  function out.bytes(_, data)
    size = size + #data
  end
  write(out)
  return size, cycles
end
