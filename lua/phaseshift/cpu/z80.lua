-- The Z80's instructions: their sizes, times and effects. A time lists the T-states from each memory access to the
-- next, which is what a CPC rounds up to microseconds.
local tables = require("phaseshift.tables")

---@type phaseshift.TimedCpu
---@diagnostic disable-next-line: missing-fields
local z80 = { registers = "a b c d e h l ixh ixl iyh iyl sp z cy pv a2 z2 cy2 pv2" }

local PAIRS = { bc = "b c", de = "d e", hl = "h l", ix = "ixh ixl", iy = "iyh iyl" }
local BYTES = tables.set_of("a b c d e h l")
local PREFIXED = tables.set_of(
  "rlc rrc rl rr sla sra srl bit set res neg im reti retn rld rrd ldi ldd ldir lddr cpi cpd cpir cpdr "
    .. "ini ind inir indr outi outd otir otdr"
)
local CONDITIONS = {
  z = "$z == 0",
  nz = "$z ~= 0",
  c = "$cy == 1",
  nc = "$cy == 0",
  pe = "$pv == 1",
  po = "$pv == 0",
  m = "$z > 127",
  p = "$z < 128",
}
local BRANCHES = tables.set_of("jp jr call ret")
local SPECIAL_LOADS = tables.set_of("a,i a,r i,a r,a")
local LITERALS = tables.set_of("af af' sp i r (sp) (c)")

---@param operand string
---@return string kind `r` a register, `rr` a pair, `(rr)` memory at one, `n` a number, `(n)` memory at one
---@return string? text the register, or the expression
---@return string? displacement from IX or IY
local function classify(operand)
  local inside = operand:match("^%((.*)%)$")
  local index, displacement = (inside or ""):match("^(i[xy])([+-].+)$")
  if LITERALS[operand] then
    return operand
  elseif BYTES[operand] or PAIRS[operand] then
    return BYTES[operand] and "r" or "rr", operand
  elseif index or PAIRS[inside] then
    return "(rr)", index or inside, displacement
  end
  return inside and "(n)" or "n", inside or operand
end

---@param mnemonic string
---@param operands string
---@return string form such as "ld r,(rr)"
---@return table[] operands as `classify` gives them
local function parse(mnemonic, operands)
  local kinds, list = {}, {}
  for operand in operands:gmatch("[^,]+") do
    local conditional = BRANCHES[mnemonic] and not list[1] and CONDITIONS[operand]
    list[#list + 1] = conditional and { "cc", operand } or { classify(operand) }
    kinds[#list] = list[#list][1]
  end
  return mnemonic .. (kinds[1] and " " .. table.concat(kinds, ",") or ""), list
end

---@param mnemonic string
---@param form string
---@param operands string
---@return boolean
local function is_prefixed(mnemonic, form, operands)
  local pair = operands:match("^(%a%a),%(") or operands:match("%),(%a%a)$")
  return PREFIXED[mnemonic]
    or form:find("^[as][db]c rr") ~= nil
    or form:find("(c)", 1, true) ~= nil
    or SPECIAL_LOADS[operands]
    or form:find("(n)", 1, true) ~= nil and (pair == "bc" or pair == "de" or pair == "sp")
end

function z80.size(mnemonic, operands)
  local form, list = parse(mnemonic, operands)
  local size = is_prefixed(mnemonic, form, operands) and 2 or 1
  if operands:find("%f[%w_]i[xy]%f[^%w_]") then
    size = size + ((operands:find("(i", 1, true) and mnemonic ~= "jp") and 2 or 1)
  end
  for _, operand in ipairs(list) do
    if operand[1] == "(n)" then
      size = size + (mnemonic == "ld" and 2 or 1)
    elseif operand[1] == "n" and not PREFIXED[mnemonic] and mnemonic ~= "rst" then
      size = size
        + ((mnemonic == "jp" or mnemonic == "call" or form == "ld rr,n" or form == "ld sp,n") and 2 or 1)
    end
  end
  return size
end

local PUSH = " $sp = $sp - 2 M[$sp], M[$sp + 1] = low, high "
local POP = " local low, high = M[$sp] or 0, M[$sp + 1] or 0 $sp = ($sp + 2) % 65536 "
local CALL = "local low, high = NEXT % 256, floor(NEXT / 256)" .. PUSH
local RETURN = POP .. "return high * 256 + low, t"
local SPLIT = " <1L>, <1H> = v % 256, floor(v / 256) % 256 "

---@param step integer
---@return string
local function transfer(step)
  return ([[local to, from, count = $d * 256 + $e, $h * 256 + $l, ($b * 256 + $c - 1) %% 65536
    if not fixed[to] then M[to] = M[from] end
    to, from = (to + %d) %% 65536, (from + %d) %% 65536
    $d, $e, $h, $l = floor(to / 256), to %% 256, floor(from / 256), from %% 256
    $b, $c, $pv = floor(count / 256), count %% 256, count > 0 and 1 or 0 ]]):format(step, step)
end

-- <1> is the first operand's value, <1H> and <1L> its halves, and <1A> its address. A form with a second time
-- takes that where its effect says TAKEN.
local FORMS = {
  ["ld r,r"] = { "4", "<1> = <2>" },
  ["ld r,n"] = { "4 3", "<1> = <2> % 256" },
  ["ld r,(rr)"] = { "4 3", "<1> = <2>" },
  ["ld r,(n)"] = { "4 3 3 3", "<1> = <2>" },
  ["ld r,i"] = { "5", "$pv = 1" },
  ["ld (rr),r"] = { "4 3", "local at = <1A> if not fixed[at] then M[at] = <2> end" },
  ["ld (rr),n"] = { "4 3 3", "local at = <1A> if not fixed[at] then M[at] = <2> % 256 end" },
  ["ld (n),r"] = { "4 3 3 3", "M[<1A>] = <2>" },
  ["ld rr,n"] = { "4 3 3", "local v = <2>" .. SPLIT },
  ["ld rr,(n)"] = { "4 3 3 3 3", "<1L>, <1H> = <2>, M[<2A> + 1] or 0" },
  ["ld (n),rr"] = { "4 3 3 3 3", "M[<1A>], M[<1A> + 1] = <2L>, <2H>" },
  ["ld (n),sp"] = { "4 3 3 3 3", "M[<1A>], M[<1A> + 1] = $sp % 256, floor($sp / 256)" },
  ["ld sp,(n)"] = { "4 3 3 3 3", "$sp = <2> + M[<2A> + 1] * 256" },
  ["ld sp,rr"] = { "6", "$sp = <2>" },
  ["push rr"] = { "5 3 3", "local low, high = <1L>, <1H>" .. PUSH },
  ["push af"] = { "5 3 3", "local low, high = $cy + $pv * 2 + $z * 4, $a" .. PUSH },
  ["pop rr"] = { "4 3 3", POP .. "<1L>, <1H> = low, high" },
  ["pop af"] = { "4 3 3", POP .. "$a, $cy, $pv, $z = high, low % 2, floor(low / 2) % 2, floor(low / 4)" },
  ["ex rr,rr"] = { "4", "$d, $e, $h, $l = $h, $l, $d, $e" },
  ["ex af,af'"] = { "4", "$a, $z, $cy, $pv, $a2, $z2, $cy2, $pv2 = $a2, $z2, $cy2, $pv2, $a, $z, $cy, $pv" },
  ["ex (sp),rr"] = { "4 3 4 3 5", "M[$sp], M[$sp + 1], <2L>, <2H> = <2L>, <2H>, M[$sp], M[$sp + 1]" },
  ["inc r"] = { "4", "$z = (<1> + 1) % 256 <1> = $z" },
  ["dec r"] = { "4", "$z = (<1> - 1) % 256 <1> = $z" },
  ["inc (rr)"] = { "4 4 3", "$z = (<1> + 1) % 256 M[<1A>] = $z" },
  ["dec (rr)"] = { "4 4 3", "$z = (<1> - 1) % 256 M[<1A>] = $z" },
  ["inc rr"] = { "6", "if <1L> < 255 then <1L> = <1L> + 1 else <1L>, <1H> = 0, (<1H> + 1) % 256 end" },
  ["dec rr"] = { "6", "if <1L> > 0 then <1L> = <1L> - 1 else <1L>, <1H> = 255, (<1H> - 1) % 256 end" },
  ["add rr,rr"] = { "11", "local v = <1> + <2> $cy = floor(v / 65536)" .. SPLIT },
  ["sbc rr,rr"] = {
    "11",
    "local v = <1> - <2> - $cy $cy = v < 0 and 1 or 0" .. SPLIT .. "$z = $h > 0 and $h or $l > 0 and 1 or 0",
  },
  ["bit n,r"] = { "4", "$z = floor(<2> / 2 ^ <1>) % 2" },
  ["set n,r"] = { "4", "local bit = floor(2 ^ <1>) <2> = <2> + bit - AND[<2> * 256 + bit]" },
  ["res n,r"] = { "4", "<2> = <2> - AND[<2> * 256 + floor(2 ^ <1>)]" },
  cpl = { "4", "$a = 255 - $a" },
  neg = { "4", "$cy, $a = $a > 0 and 1 or 0, -$a % 256 $z = $a" },
  scf = { "4", "$cy = 1" },
  ccf = { "4", "$cy = 1 - $cy" },
  nop = { "4", "" },
  di = { "4", "" },
  ei = { "4", "" },
  ["in r,(c)"] = { "4 4", "<1>, $z = 255, 255" },
  ["out (c),r"] = { "4 4", "" },
  ldi = { "4 3 5", transfer(1) },
  ldd = { "4 3 5", transfer(-1) },
  ldir = { "4 3 5", transfer(1) .. "if count > 0 then TAKEN return HERE, t end", "4 3 10" },
  ["jp n"] = { "4 3 3", "return <1>, t", leaves = true },
  ["jp (rr)"] = { "4", "return <1A>, t", leaves = true },
  ["jp cc,n"] = { "4 3 3", "if <1> then return <2>, t end" },
  ["jr n"] = { "4 8", "return <1>, t", leaves = true },
  ["jr cc,n"] = { "4 3", "if <1> then TAKEN return <2>, t end", "4 8" },
  ["djnz n"] = { "5 3", "$b = ($b - 1) % 256 if $b > 0 then TAKEN return <1>, t end", "5 8" },
  ["call n"] = { "4 3 4 3 3", CALL .. "return <1>, t", leaves = true },
  ["call cc,n"] = { "4 3 3", "if <1> then TAKEN " .. CALL .. "return <2>, t end", "4 3 4 3 3" },
  ret = { "4 3 3", RETURN, leaves = true },
  ["ret cc"] = { "5", "if <1> then TAKEN" .. RETURN .. " end", "5 3 3" },
}

local CARRY = " $cy, $z = (v < 0 or v > 255) and 1 or 0, v % 256 "
for name, effect in pairs {
  ["add r,"] = "v = $a + v" .. CARRY .. "$a = $z",
  ["adc r,"] = "v = $a + v + $cy" .. CARRY .. "$a = $z",
  ["sbc r,"] = "v = $a - v - $cy" .. CARRY .. "$a = $z",
  ["sub "] = "v = $a - v" .. CARRY .. "$a = $z",
  ["cp "] = "v = $a - v" .. CARRY,
  ["and "] = "v = AND[$a * 256 + v] $a, $z, $cy = v, v, 0",
  ["or "] = "v = $a + v - AND[$a * 256 + v] $a, $z, $cy = v, v, 0",
  ["xor "] = "v = $a + v - 2 * AND[$a * 256 + v] $a, $z, $cy = v, v, 0",
} do
  local read = name:find(",") and "local v = <2>" or "local v = <1>"
  FORMS[name .. "r"] = { "4", read .. " " .. effect }
  FORMS[name .. "n"] = { "4 3", read .. " % 256 " .. effect }
  FORMS[name .. "(rr)"] = { "4 3", read .. " " .. effect }
end
for name, result in pairs {
  rlc = "v * 2 % 256 + floor(v / 128), floor(v / 128)",
  rl = "v * 2 % 256 + $cy, floor(v / 128)",
  sla = "v * 2 % 256, floor(v / 128)",
  rrc = "floor(v / 2) + v % 2 * 128, v % 2",
  rr = "floor(v / 2) + $cy * 128, v % 2",
  sra = "floor(v / 2) + floor(v / 128) * 128, v % 2",
  srl = "floor(v / 2), v % 2",
} do
  FORMS[name .. " r"] = { "4", "local v = <1> <1>, $cy = " .. result .. " $z = <1>" }
  FORMS[name .. "a"] = { "4", "local v = $a $a, $cy = " .. result }
end

---@param operand table as `classify` gives it
---@param layout phaseshift.SourceLayout
---@return table<string, string> texts by what follows the operand's number in FORMS
local function spell(operand, layout)
  local kind, text = operand[1], operand[2]
  if kind == "r" or kind == "cc" then
    return { [""] = kind == "r" and "$" .. text or CONDITIONS[text] }
  elseif kind == "n" or kind == "(n)" then
    local value = ("(%d)"):format(assert(layout:value_of(text), text))
    return { [""] = kind == "n" and value or "(M[" .. value .. "] or 0)", A = value }
  elseif not text then
    return {}
  end
  local high, low = PAIRS[text]:match("(%S+) (%S+)")
  local value = ("($%s * 256 + $%s + %d)"):format(
    high,
    low,
    operand[3] and layout:value_of("0" .. operand[3]) or 0
  )
  return {
    [""] = kind == "rr" and value or "(M[" .. value .. "] or 0)",
    A = value,
    H = "$" .. high,
    L = "$" .. low,
  }
end

---@param accesses string
---@param timing table
---@return integer
local function time_of(accesses, timing)
  local total = 0
  for states in accesses:gmatch("%d+") do
    total = total + math.ceil(tonumber(states) / (timing.unit == "us" and 4 or 1))
  end
  return total
end

function z80.cycles(statement, timing)
  local mnemonic, operands = statement.mnemonic, statement.operands
  local name = parse(mnemonic, operands)
  local prefix = is_prefixed(mnemonic, name, operands) and "4 " or ""
  if operands:find("%f[%w_]i[xy]%f[^%w_]") then
    prefix = operands:find("%(i[xy][+-]") and (name == "ld (rr),n" and "4 5 " or "4 8 ") or "4 "
  end
  local waits = (timing.fetch_wait or 0) * (prefix == "" and 1 or 2)
  return FORMS[name] and time_of(prefix .. FORMS[name][1], timing) + waits
end

function z80.translate(statement, layout, timing)
  local name, list = parse(statement.mnemonic, statement.operands)
  local form, spelt = FORMS[name], {}
  if not form then
    return nil
  end
  for index, operand in ipairs(list) do
    spelt[("%d"):format(index)] = spell(operand, layout)
  end
  local text = form[2]:gsub("<(%d)(%u?)>", function(index, part)
    return spelt[index][part]
  end)
  text = text:gsub("%u%u%u%u+", {
    HERE = ("%d"):format(statement.address),
    NEXT = ("%d"):format(statement.address + statement.size),
    TAKEN = form[3] and ("t = t + %d"):format(time_of(form[3], timing) - time_of(form[1], timing)),
  })
  return ("t = t + %d %s"):format(z80.cycles(statement, timing), text), form.leaves
end

function z80.bulk()
  return 0
end

function z80.enter(state, x, y, frame)
  local registers = state.registers
  registers.h, registers.l, registers.d, registers.e =
    math.floor(x / 256) % 256, x % 256, math.floor(y / 256) % 256, y % 256
  registers.a, registers.sp, state.memory[0x1FE], state.memory[0x1FF] = frame, 0x1FE, 0, 0
end

return z80
