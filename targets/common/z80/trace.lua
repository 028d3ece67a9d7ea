-- The cycles of one way through a bank's entries, in the few instructions that entries are made of.
local trace = {}

local PAIRS = { af = true, bc = true, de = true, hl = true }

---T-states besides those of the opcode and of the bytes that are read or written.
local FURTHER = { push = 7, pop = 6, ret = 6 }
local FURTHER_FOR_PAIRS = { inc = 2, dec = 2, add = 7 }

---@param mnemonic string
---@param operands string
---@return integer cycles for a conditional jump, when it is not taken
---@return integer fetches of an opcode
local function time_of(mnemonic, operands)
  if operands == "(sp),hl" then
    return 19, 1
  end
  local bytes, pair, absolute = 0, nil, false
  for operand in operands:gmatch("[^,]+") do
    pair = pair or PAIRS[operand] and operand
    if operand == "(hl)" then
      bytes = bytes + 1
    elseif operand:find("^%(") then
      bytes, absolute = bytes + 3, true
    elseif not (PAIRS[operand] or operand:find("^%l%l?$")) then
      bytes = bytes + ((pair or mnemonic == "jp") and 2 or 1)
    end
  end
  local fetches = absolute and pair and pair ~= "hl" and 2 or 1
  local further = FURTHER[mnemonic] or pair and (absolute and 3 or FURTHER_FOR_PAIRS[mnemonic]) or 0
  return 4 * fetches + 3 * bytes + further, fetches
end

---@param code phaseshift.Z80Code
---@param wait integer T-states that the machine adds to each fetch of an opcode
---@return fun(label: string): integer, string from a label to a return or a jump out of the code: the cycles,
---that last instruction included, and the instruction
function trace.of(code, wait)
  local lines, places = {}, {}
  for line in table.concat(code.lines, "\n"):gmatch("[^\n]+") do
    if line:find(":$") then
      places[line:sub(1, -2)] = #lines + 1
    else
      lines[#lines + 1] = line
    end
  end
  return function(label)
    local total, place = 0, places[label]
    while true do
      local line = lines[place]
      local mnemonic, operands = line:match("^(%l+) ?(.*)$")
      local cycles, fetches = time_of(mnemonic, operands)
      total = total + cycles + wait * fetches
      if mnemonic == "ret" or mnemonic == "jp" and not places[operands] then
        return total, line
      end
      place = mnemonic == "jp" and places[operands] or place + 1
    end
  end
end

return trace
