-- Counts the bytes of 6502 source without assembling it.
local dialects = require("phaseshift.dialects")
local listing = require("phaseshift.listing")

local BRANCHES =
  { bcc = true, bcs = true, beq = true, bmi = true, bne = true, bpl = true, bvc = true, bvs = true }

---@param mnemonic string
---@param operands string
---@param block phaseshift.ZeroPage
---@return integer
local function instruction_size(mnemonic, operands, block)
  if operands == "" or operands == "a" then
    return 1
  elseif mnemonic == "jmp" or mnemonic == "jsr" then
    return 3
  elseif BRANCHES[mnemonic] or operands:find("^[#(]") then
    return 2
  end
  local has_short_form = not operands:find(",y$") or mnemonic == "ldx" or mnemonic == "stx"
  return has_short_form and block.holds[operands:match("^[%w_]*")] and 2 or 3
end

---Measures instructions, `.byte` and `.word`. Only the names of the block are taken to be in zero page.
---@param block phaseshift.ZeroPage
---@param write fun(out: phaseshift.Listing)
---@return integer size
---@return table<string, integer> offsets of the labels, under their printed names
return function(block, write)
  local out = listing.new(dialects.find("mos6502")) --[[@as table]]
  local size, offsets, label = 0, {}, out.label
  function out.instruction(_, mnemonic, operands)
    size = size + instruction_size(mnemonic, operands or "", block)
  end
  function out.values(_, width, values)
    size = size + (select(2, values:gsub(",", "")) + 1) * (width == "byte" and 1 or 2)
  end
  function out.label(_, name)
    label(out, name)
    offsets[out.labels[#out.labels]] = size
  end
  write(out)
  return size, offsets
end
