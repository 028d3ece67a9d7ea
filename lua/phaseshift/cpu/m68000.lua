-- The 68000's instructions: their sizes, times and effects. The blitter is idle whenever it is asked.

---@type phaseshift.TimedCpu
---@diagnostic disable-next-line: missing-fields
local m68000 = { registers = "d0 d1 d2 d3 d4 d5 d6 d7 a0 a1 a2 a3 a4 a5 a6 sp signed cy" }

local LONG, BYTES = 0x100000000, { b = 1, w = 2, l = 4 }
local CONDITIONS = {
  bra = "true",
  beq = "$signed == 0",
  bne = "$signed ~= 0",
  bpl = "$signed >= 0",
  ble = "$signed <= 0",
  bcs = "$cy == 1",
  bhi = "$cy == 0 and $signed ~= 0",
}

---@param mnemonic string
---@return boolean
local function holds_its_immediate(mnemonic)
  return mnemonic:find("^%a+q%f[%A]") ~= nil
    or mnemonic:find("^[al]s[lr]") ~= nil
    or mnemonic:find("^ro") ~= nil
end

---@param operand string
---@param mnemonic string
---@return integer bytes of extension words
local function extension(operand, mnemonic)
  if operand:find("^#") then
    return holds_its_immediate(mnemonic) and 0 or mnemonic:find("%.l$") and 4 or 2
  elseif operand:find("%.l$") then
    return 4
  end
  return (operand:find("%.w$") or operand:find("[%w_]%(")) and 2 or 0
end

---The source must spell out every size: `.s` or `.w` on branches, and `.l` or `.w` on absolute addresses.
function m68000.size(mnemonic, operands)
  if mnemonic:find("^b%a%a%.w$") or mnemonic:find("^db") then
    return 4
  end
  local bytes = mnemonic:find("^movem") and 4 or 2
  for operand in operands:gmatch("[^,]+") do
    bytes = bytes + extension(operand, mnemonic)
  end
  return bytes
end

---@class phaseshift.M68000Operand
---@field time integer of a read
---@field value string
---@field setup string finds its address
---@field write? string stores `v`
---@field register? string "d" or "a"
---@field at? string

---@param text string
---@param bytes integer
---@param name string of the variable for its address
---@param layout phaseshift.SourceLayout
---@return phaseshift.M68000Operand
local function operand(text, bytes, name, layout)
  local range, fetch = ("%.0f"):format(256 ^ bytes), bytes == 4 and 8 or 4
  if text:find("^[ad]%d$") then
    local full = text:find("^a") or bytes == 4
    local write = full and "$R = v % " .. LONG or "$R = $R - $R % " .. range .. " + v % " .. range
    local value = ("($%s %% %s)"):format(text, range)
    return { time = 0, setup = "", value = value, write = write:gsub("R", text), register = text:sub(1, 1) }
  elseif text:find("^#") then
    local value = assert(layout:value_of(text:sub(2)), text)
    return { time = fetch, setup = "", value = ("%.0f"):format(value % 256 ^ bytes) }
  end
  local before, inside, after = text:match("^(.-)%((.*)%)(.*)$")
  local time, setup = fetch, "$" .. inside
  if after == ".l" or inside == "pc" then
    time, setup =
      fetch + (inside == "pc" and 4 or 8), ("%d"):format(layout:value_of(inside == "pc" and before or inside))
  elseif after == "+" then
    setup = ("$%s $%s = %s + %d"):format(inside, inside, name, bytes)
  elseif before == "-" then
    time, setup = fetch + 2, ("$%s - %d $%s = %s"):format(inside, bytes, inside, name)
  elseif before ~= "" then
    time, setup = fetch + 4, ("$%s + %d"):format(inside, layout:value_of(before))
  end
  local reads, writes = "0", {}
  for index = 0, bytes - 1 do
    reads = ("(%s * 256 + (M[%s + %d] or 0))"):format(reads, name, index)
    writes[index + 1] = ("M[%s + %d] = floor(v / %.0f) %% 256"):format(name, index, 256 ^ (bytes - 1 - index))
  end
  setup = ("local %s = %s "):format(name, setup)
  return { time = time, setup = setup, value = reads, write = table.concat(writes, " "), at = name }
end

-- Of the source S and the destination D, in a range of N numbers; SIGNED() reads one of them as signed.
local RESULT = " $signed, $cy = SIGNED(v % N), 0 "
local SUBTRACT = "v = D - S $signed, $cy = SIGNED(D) - SIGNED(S), v < 0 and 1 or 0 "
local SHARED = "v = 0 for byte = 0, 3 do local unit = floor(256 ^ byte) "
  .. "v = v + unit * AND[floor(S / unit) % 256 * 256 + floor(D / unit) % 256] end "
local SUMS = {
  add = "v = D + S $signed, $cy = SIGNED(D) + SIGNED(S), v < N and 0 or 1 WRITE",
  sub = SUBTRACT .. "WRITE",
  cmp = SUBTRACT,
  ["and"] = SHARED .. RESULT .. "WRITE",
  ["or"] = SHARED .. "v = S + D - v" .. RESULT .. "WRITE",
}
local SHIFTS = {
  lsl = "D * 2 ^ count % N",
  lsr = "D / 2 ^ count",
  asr = "SIGNED(D) / 2 ^ count",
  ror = "floor(D / 2 ^ count) + D % 2 ^ count * N / 2 ^ count",
}

---@param name string without its size
---@param long boolean
---@param from phaseshift.M68000Operand
---@param to phaseshift.M68000Operand
---@return integer? cycles
---@return string? effect
local function on_data(name, long, from, to)
  local family, form = name:match("^(.-)([aiq]?)$")
  if name == "moveq" then
    return 4, "v = S" .. RESULT .. "WRITE"
  elseif family == "move" then
    local store = to.time - (to.setup:find(" %- %d+ %$") and 2 or 0)
    return 4 + from.time + store, form == "a" and "v = SIGNED(S) WRITE" or "v = S" .. RESULT .. "WRITE"
  elseif SUMS[family] and to.register then
    local fetch, wide = form == "q" and 0 or from.time, long or to.register == "a"
    local short_wait = long and (from.at or family == "cmp")
    local sign = family == "add" and "+" or "-"
    local effect = to.register == "a" and "v = WHOLE " .. sign .. " SIGNED(S) WRITE" or SUMS[family]
    return fetch + (short_wait and 6 or wide and 8 or 4), effect
  elseif SHIFTS[name] then
    return long and 8 or 6,
      "local count = S % 64 t = t + 2 * count v = floor(" .. SHIFTS[name] .. ")" .. RESULT .. "WRITE"
  elseif name == "mulu" then
    return 38 + from.time, "for bit = 0, 15 do t = t + floor(S / 2 ^ bit) % 2 * 2 end WHOLE = S * D"
  elseif name == "lea" then
    return from.time - 4, "v = from WRITE"
  elseif name == "tst" then
    return 4 + from.time, "v = S" .. RESULT
  elseif name == "btst" and to.at then
    return 8 + to.time, "$signed = floor(D / 2 ^ S) % 2"
  elseif (name == "clr" or name == "not") and to.register then
    return long and 6 or 4, (name == "clr" and "v = 0" or "v = N - 1 - D") .. RESULT .. "WRITE"
  elseif name == "ext" and long then
    return 4, "v = (D + 32768) % 65536 - 32768" .. RESULT .. "WRITE"
  end
  return nil
end

---@param operands string
---@return string
local function move_many(operands)
  local list, names = operands:match("^(.*),%-%(sp%)$"), {}
  for range in (list or operands:match(",(.*)$")):gmatch("[^/]+") do
    for number = tonumber(range:sub(2, 2)), tonumber(range:sub(-1)) do
      names[#names + 1] = ("$%s%d"):format(range:sub(1, 1), number)
    end
  end
  local lines = { ("t = t + %d"):format((list and 8 or 12) + 8 * #names) }
  for index = 1, #names do
    lines[index + 1] = list and "$sp = $sp - 4 M[$sp] = " .. names[#names + 1 - index]
      or names[index] .. " = M[$sp] $sp = $sp + 4"
  end
  return table.concat(lines, " ")
end

---@param name string
---@param size string
---@param statement phaseshift.Statement
---@param layout phaseshift.SourceLayout
---@return string? text
---@return boolean? leaves
local function on_flow(name, size, statement, layout)
  local operands = statement.operands
  local function target()
    return layout:value_of(operands:match("([%w_]+)%)?%.?l?$"))
  end
  if CONDITIONS[name] then
    local text = "if %s then return %d, t + 10 end t = t + %d"
    return text:format(CONDITIONS[name], target(), size == "s" and 8 or 12), name == "bra"
  elseif name == "bsr" then
    local text = "$sp = $sp - 4 M[$sp] = %d return %d, t + 18"
    return text:format(statement.address + statement.size, target()), true
  elseif name == "jmp" then
    return ("return %d, t + 12"):format(layout:value_of(operands:match("^%((.*)%)%.l$"))), true
  elseif name == "rts" then
    return "$sp = $sp + 4 return M[$sp - 4], t + 16", true
  elseif name == "dbf" then
    local text = "if $R % 65536 > 0 then $R = $R - 1 return "
      .. target()
      .. ", t + 10 end $R, t = $R + 65535, t + 14"
    return (text:gsub("R", operands:sub(1, 2)))
  elseif name == "movem" then
    return move_many(operands)
  end
  return nil
end

function m68000.translate(statement, layout)
  local name, size = statement.mnemonic:match("^(%a+)%.?(%a?)$")
  local text, leaves = on_flow(name, size, statement, layout)
  if text or name:find("^b%a%a$") then
    return text, leaves
  end
  local bytes = BYTES[size] or name == "btst" and 1 or 4
  local first, last = statement.operands:match("^[^,]*"), statement.operands:match("[^,]*$")
  local from, to = operand(first, bytes, "from", layout), operand(last, bytes, "to", layout)
  local cycles, effect = on_data(name, bytes == 4, from, to)
  if not effect then
    return nil
  end
  local range, half = ("%.0f"):format(256 ^ bytes), ("%.0f"):format(256 ^ bytes / 2)
  effect = effect:gsub("SIGNED(%b())", ("((%%1 + %s) %%%% N - %s)"):format(half, half))
  effect =
    effect:gsub("%u+", { S = from.value, D = to.value, N = range, WRITE = to.write, WHOLE = "$" .. last })
  return ("t = t + %d local v %s %s %s"):format(cycles, from.setup, to.setup, effect)
end

function m68000.bulk()
  return 0
end

function m68000.enter(state, x, y, frame)
  local registers = state.registers
  registers.d0, registers.d1, registers.d2 = x % 65536, y % 65536, frame
  registers.a0, registers.sp, state.memory[0x1FC] = 0, 0x1FC, 0
end

return m68000
