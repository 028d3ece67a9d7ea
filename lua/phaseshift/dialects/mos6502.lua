local common = require("phaseshift.dialects.common")

---@param accumulator string what follows a shift of A
---@return fun(mnemonic: string, operands: string): string
local function instructions(accumulator)
  return function(mnemonic, operands)
    if operands == "" or operands == "a" then
      return operands == "" and mnemonic or mnemonic .. accumulator
    end
    local negative = operands:match("^#(%-%d+)$")
    return negative and ("%s #%d"):format(mnemonic, tonumber(negative) % 256) or mnemonic .. " " .. operands
  end
end

local mos = common.derive(common.plain, {
  byte = ".byte",
  word = ".word",
  pointer = ".word",
  space = "    .fill %s,0",
  org = "    * = %s",
  lo = "<(%s)",
  hi = ">(%s)",
  instruction = instructions(" a"),
})

local acme = common.derive(mos, {
  name = "acme",
  default = common.filled("    !ifndef {1} { {1} = {2} }"),
  need = '    !ifndef %s { !error "%s" }',
  byte = "!byte",
  word = "!word",
  pointer = "!word",
  space = "    !fill %s,0",
  align = function(size)
    return ("    !align %d,0,0"):format(size - 1)
  end,
  instruction = instructions(""),
})

local tass = common.derive(mos, {
  name = "64tass",
  default = "    .weak\n%s = %s\n    .endweak",
  need = '    .cerror %s < 0, "%s"',
  align = "    .align %d,0",
  unsigned = true,
  folds_case = true,
  local_mark = "_",
})

local beebasm = common.derive(mos, {
  name = "beebasm",
  label = ".%s",
  default = "%s =? %s",
  need = "    ASSERT %s >= 0 ; %s",
  byte = "EQUB",
  word = "EQUW",
  pointer = "EQUW",
  space = "    SKIP %s",
  align = "    ALIGN %d",
  org = "    ORG %s",
  hex = "&%s",
  lo = "LO(%s)",
  hi = "HI(%s)",
})

local kickass = common.derive(mos, {
  name = "kickass",
  comment = "// %s",
  equate = ".label %s = %s",
  -- Only its preprocessor can test for a name.
  default = common.filled("#if !{1}\n.label {1} = {2}\n#endif"),
  need = '    .errorif %s < 0, "%s"',
  align = "    .align %d",
  instruction = instructions(""),
})

local ca65 = common.derive(mos, {
  name = "ca65",
  default = common.filled("    .ifndef {1}\n{1} = {2}\n    .endif"),
  need = '    .assert %s >= 0, lderror, "%s"',
  space = "    .res %s,0",
  -- `.align` ignores an origin, and ld65 only warns of a segment that its configuration leaves unaligned.
  align = function(size)
    return common.filled(
      "    .if .const(*)\n    .res (0-*) & ({1}-1),0\n    .else\n    .align {1},0\n"
        .. '    .assert * & ({1}-1) = 0, lderror, "this segment needs align = {1} in the configuration"\n    .endif'
    )(("%d"):format(size))
  end,
  org = "    .org %s",
  unsigned = true,
  open = function(file)
    return file.section and ('    .segment "%s"'):format(file.section)
  end,
  export = "    .global %s",
  import = "    .global %s",
  import_zero_page = "    .globalzp %s",
})

---@type phaseshift.CpuDialects
return {
  default = "acme",
  builder = "acme",
  dialects = { acme = acme, ca65 = ca65, ["64tass"] = tass, beebasm = beebasm, kickass = kickass },
}
