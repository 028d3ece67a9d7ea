-- The 6502's instructions: their sizes, times and effects. Operands are read from memory, where code may change them.
local tables = require("phaseshift.tables")

---@type phaseshift.TimedCpu
---@diagnostic disable-next-line: missing-fields
local mos6502 = { registers = "a x y sp z n cy" }

local BRANCHES =
  { beq = "$z == 0", bne = "$z ~= 0", bcs = "$cy == 1", bcc = "$cy == 0", bmi = "$n > 127", bpl = "$n < 128" }
local RELATIVE = tables.set_of("beq bne bcs bcc bmi bpl bvc bvs")
local WORD = "M[FIRST] + M[SECOND] * 256"

-- The bytes, the cycles of a read, and the address. An indexed read takes a cycle more across a page; a write always does.
local MODES = {
  implied = { 1, 2 },
  relative = { 2, 2 },
  immediate = { 2, 2, "FIRST" },
  short = { 2, 3, "M[FIRST]" },
  short_indexed = { 2, 4, "(M[FIRST] + INDEX) % 256" },
  long = { 3, 4, WORD },
  long_indexed = { 3, 4, WORD .. " + INDEX", low = "M[FIRST]" },
  pointer_indexed = {
    2,
    5,
    "(M[M[FIRST]] or 0) + (M[M[FIRST] + 1] or 0) * 256 + INDEX",
    low = "(M[M[FIRST]] or 0)",
  },
  indexed_pointer = { 2, 6, "M[M[FIRST] + INDEX] + M[M[FIRST] + INDEX + 1] * 256" },
  pointer = { 3, 6, "M[" .. WORD .. "] + M[" .. WORD .. " + 1] * 256" },
}

---@param mnemonic string
---@param operands string
---@param is_short fun(expression: string): boolean
---@return table mode
---@return string? expression
---@return string? index
local function mode_of(mnemonic, operands, is_short)
  local index, inside = operands:match(",([xy])%)?$"), operands:match("^%(([^,)]*)")
  local expression = inside or operands:match("^#?([^,]*)")
  if operands == "" or operands == "a" then
    return MODES.implied
  elseif RELATIVE[mnemonic] or operands:find("^#") then
    return RELATIVE[mnemonic] and MODES.relative or MODES.immediate, expression
  elseif inside then
    return MODES[index == "y" and "pointer_indexed" or index and "indexed_pointer" or "pointer"],
      expression,
      index
  end
  local can_be_short = not mnemonic:find("^j") and (index ~= "y" or mnemonic == "ldx" or mnemonic == "stx")
  local length = can_be_short and is_short(expression) and "short" or "long"
  return MODES[length .. (index and "_indexed" or "")], expression, index
end

function mos6502.size(mnemonic, operands, layout)
  return mode_of(mnemonic, operands, function(expression)
    return layout:in_zero_page(expression)
  end)[1]
end

---@param statement phaseshift.Statement
---@return table mode
---@return string? expression
---@return string? index
local function settled_mode(statement)
  return mode_of(statement.mnemonic, statement.operands, function()
    return statement.size == 2
  end)
end

function mos6502.load(statement, layout, memory)
  local mode, expression = settled_mode(statement)
  if expression then
    local value, address = assert(layout:value_of(expression), expression), statement.address
    memory[address + 1] = (mode == MODES.relative and value - address - 2 or value) % 256
    if statement.size == 3 then
      memory[address + 2] = math.floor(value / 256)
    end
  end
end

---@param register string
---@param value string
---@return string
local function set(register, value)
  return ("v = %s $%s, $z, $n = v, v, v"):format(value, register)
end

local READS = {
  adc = "v = $a + v + $cy $cy = v > 255 and 1 or 0 " .. set("a", "v % 256"),
  sbc = "v = $a - v - 1 + $cy $cy = v < 0 and 0 or 1 " .. set("a", "v % 256"),
  ["and"] = set("a", "AND[$a * 256 + v]"),
  ora = set("a", "$a + v - AND[$a * 256 + v]"),
  eor = set("a", "$a + v - 2 * AND[$a * 256 + v]"),
  bit = "$z, $n = AND[$a * 256 + v], v",
}
local CHANGES = {
  inc = "v = (v + 1) % 256",
  dec = "v = (v - 1) % 256",
  asl = "v, $cy = v * 2 % 256, floor(v / 128)",
  rol = "v, $cy = v * 2 % 256 + $cy, floor(v / 128)",
  lsr = "v, $cy = floor(v / 2), v % 2",
  ror = "v, $cy = floor(v / 2) + $cy * 128, v % 2",
}
-- The cycles beyond those of the mode, and the effect.
local OTHERS = {
  clc = { 0, "$cy = 0" },
  sec = { 0, "$cy = 1" },
  nop = { 0, "" },
  pha = { 1, "M[$sp] = $a $sp = $sp - 1" },
  pla = { 2, "$sp = $sp + 1 " .. set("a", "M[$sp]") },
  jmp = { -1, "return at, t", leaves = true },
  jsr = { 2, "M[$sp], $sp = NEXT, $sp - 2 return at, t", leaves = true },
  rts = { 4, "$sp = $sp + 2 return M[$sp], t", leaves = true },
}
for register, compare in pairs { a = "cmp", x = "cpx", y = "cpy" } do
  READS["ld" .. register] = set(register, "v")
  READS[compare] = ("v = $%s - v $cy = v < 0 and 0 or 1 "):format(register) .. "$z, $n = v % 256, v % 256"
  OTHERS["st" .. register] = { 0, "if not fixed[at] then M[at] = $" .. register .. " end" }
  if register ~= "a" then
    OTHERS["ta" .. register], OTHERS["t" .. register .. "a"] =
      { 0, set(register, "$a") }, { 0, set("a", "$" .. register) }
    OTHERS["in" .. register] = { 0, set(register, "($" .. register .. " + 1) % 256") }
    OTHERS["de" .. register] = { 0, set(register, "($" .. register .. " - 1) % 256") }
  end
end

local BRANCH = [[ then local to = NEXT + (M[FIRST] + 128) % 256 - 128
  return to, t + (to - to % 256 == NEXT - NEXT % 256 and 1 or 2) end]]

function mos6502.cycles(statement)
  local mnemonic, mode = statement.mnemonic, settled_mode(statement)
  local indexing = mode.low and 1 or 0
  if OTHERS[mnemonic] then
    return mode[2] + OTHERS[mnemonic][1] + indexing
  elseif CHANGES[mnemonic] and mode ~= MODES.implied then
    return mode[2] + 2 + indexing
  end
  return (RELATIVE[mnemonic] or READS[mnemonic] or CHANGES[mnemonic]) and mode[2] or nil
end

function mos6502.translate(statement)
  local mnemonic, mode, _, index = statement.mnemonic, settled_mode(statement)
  local cycles, other = mos6502.cycles(statement, {}), OTHERS[mnemonic]
  local text
  if BRANCHES[mnemonic] then
    text = "if " .. BRANCHES[mnemonic] .. BRANCH
  elseif READS[mnemonic] then
    local crossing = mode.low and "if " .. mode.low .. " + INDEX > 255 then t = t + 1 end " or ""
    text = crossing .. "v = M[at] or 0 " .. READS[mnemonic]
  elseif CHANGES[mnemonic] and mode == MODES.implied then
    text = "v = $a " .. CHANGES[mnemonic] .. " " .. set("a", "v")
  elseif CHANGES[mnemonic] then
    text = "v = M[at] or 0 " .. CHANGES[mnemonic] .. " M[at], $z, $n = v, v, v"
  elseif other then
    text = other[2]
  else
    return nil
  end
  text = ("t = t + %d local at, v = %s %s"):format(cycles, mode[3] or "nil", text):gsub("%u%u%u%u+", {
    FIRST = ("%d"):format(statement.address + 1),
    SECOND = ("%d"):format(statement.address + 2),
    NEXT = ("%d"):format(statement.address + statement.size),
    INDEX = index and "$" .. index,
  })
  return text, other and other.leaves
end

function mos6502.bulk(size)
  return size % 256
end

function mos6502.enter(state, x, y, frame)
  local memory, position = state.memory, assert(state.runtime:value_of("ps_x"))
  memory[position], memory[position + 1] = x % 256, math.floor(x / 256) % 256
  memory[position + 2], memory[position + 3] = y % 256, math.floor(y / 256) % 256
  state.registers.a, state.registers.sp, memory[0x1FF] = frame, 0x1FD, 0
end

return mos6502
