-- Counts the bytes of Game Boy source without assembling it.
local dialects = require("phaseshift.dialects")
local listing = require("phaseshift.listing")

---@param words string
---@return table<string, boolean>
local function set_of(words)
  local set = {}
  for word in words:gmatch("%S+") do
    set[word] = true
  end
  return set
end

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

---Measures instructions and data, but not `.align` or the forms of `sp+n`.
---@param write fun(out: phaseshift.Listing)
---@return integer size
return function(write)
  local out, size =
    listing.new(dialects.find("sm83")), --[[@as table]]
    0
  function out.instruction(_, mnemonic, operands)
    size = size + instruction_size(mnemonic, operands or "")
  end
  function out.values(_, width, values)
    size = size + (select(2, values:gsub(",", "")) + 1) * (width == "byte" and 1 or 2)
  end
  function out.bytes(_, data)
    size = size + #data
  end
  write(out)
  return size
end
