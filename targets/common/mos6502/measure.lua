-- Counts the bytes and cycles of 6502 source without assembling it.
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

local CHANGES = { asl = true, dec = true, inc = true, lsr = true, rol = true, ror = true }
local FIXED_CYCLES = { jsr = 6, rts = 6, rti = 6, pha = 3, php = 3, pla = 4, plp = 4 }

---@param mnemonic string
---@param operands string
---@param size integer
---@return integer
local function instruction_cycles(mnemonic, operands, size)
  local indirect, indexed = operands:find("^%("), operands:find(",")
  if FIXED_CYCLES[mnemonic] or size == 1 or BRANCHES[mnemonic] or operands:find("^#") then
    return FIXED_CYCLES[mnemonic] or 2
  elseif mnemonic == "jmp" then
    return indirect and 5 or 3
  end
  local writes = CHANGES[mnemonic] or mnemonic:find("^st")
  if indirect then
    return (writes or operands:find(",x")) and 6 or 5
  end
  return size + 1 + (indexed and (writes or size == 2) and 1 or 0) + (CHANGES[mnemonic] and 2 or 0)
end

---Measures instructions, `.byte`, `.word` and `.space`. Only the names of the block are taken to be in zero page.
---@param block phaseshift.ZeroPage
---@param write fun(out: phaseshift.Listing)
---@return integer size
---@return table<string, integer> offsets of the labels, under their printed names
---@return integer cycles of every instruction once, with no branch taken and no page crossed
return function(block, write)
  local out = listing.new(dialects.find("mos6502")) --[[@as table]]
  local size, cycles, offsets, label = 0, 0, {}, out.label
  function out.instruction(_, mnemonic, operands)
    local bytes = instruction_size(mnemonic, operands or "", block)
    size, cycles = size + bytes, cycles + instruction_cycles(mnemonic, operands or "", bytes)
  end
  function out.values(_, width, values)
    size = size + (select(2, values:gsub(",", "")) + 1) * (width == "byte" and 1 or 2)
  end
  local directive = out.directive
  function out.directive(_, name, operands)
    size = size + (name == "space" and out:value_of(operands) or 0)
    directive(out, name, operands)
  end
  function out.label(_, name)
    label(out, name)
    offsets[out.labels[#out.labels]] = size
  end
  write(out)
  return size, offsets, cycles
end
