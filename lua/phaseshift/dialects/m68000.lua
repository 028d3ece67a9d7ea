-- A file is an object of its own only with --section. Otherwise it exports nothing, so that Amiga data cannot be
-- linked into fast RAM by mistake.
local binary = require("phaseshift.binary")
local common = require("phaseshift.dialects.common")

local motorola = common.derive(common.plain, {
  equate = "%s equ %s",
  byte = "dc.b",
  word = "dc.w",
  long = "dc.l",
  pointer = "dc.l",
  space = "    dcb.b %s,0",
  org = "    org %s",
  lo = "((%s)&$ffff)",
  hi = "((%s)>>16)",
  export = function(name, file)
    return file.section and "    xdef " .. name
  end,
})

local CHIP_SECTION = "    section %s,code_c"

local vasm = common.derive(motorola, {
  name = "vasm",
  default = common.filled("    ifnd {1}\n{1} equ {2}\n    endc"),
  -- A hunk imports only what it holds, so an object keeps these names in a section apart.
  need = function(name, message, file)
    return file.section
        and ("    section ps_needs,data\n    dc.l %s ; %s\n" .. CHIP_SECTION):format(
          name,
          message,
          file.section
        )
      or ("    ifeq %s\n    endc ; %s"):format(name, message) -- left undefined, the name is the message
  end,
  align = function(size)
    return size == 2 and "    even" or ("    align %d"):format(binary.log2(size))
  end,
  open = function(file)
    return file.section and CHIP_SECTION:format(file.section)
  end,
})

---GNU as in its Motorola mode, `--mri`.
local gas = common.derive(motorola, {
  name = "gas",
  default = common.filled("    ifndef {1}\n{1} equ {2}\n    endc"),
  need = function(name, message, file)
    local text = file.section and "    reloc *,R_68K_NONE,%s ; %s"
      or '    ifndef %s\n    error "%s"\n    endc'
    return text:format(name, message)
  end,
  -- It overflows an 8-bit displacement to an exported label, unless that is given as a distance.
  instruction = function(mnemonic, operands, file)
    if file.section then
      local target = mnemonic:find("^b%a%a%.s$") and "^([%a_][%w_]*)(.*)"
        or "%f[%w_]([%a_][%w_]*)([%d+-]*%(pc,)"
      operands = operands:gsub(target, "*+(%1-*)%2")
    end
    return operands == "" and mnemonic or mnemonic .. " " .. operands
  end,
  align = function(size)
    return size == 2 and "    even" or ("    balign %d,0"):format(size)
  end,
  open = function(file)
    return file.section and ("    section %s,2,C"):format(file.section)
  end,
})

---@type phaseshift.CpuDialects
return { default = "vasm", builder = "gas", dialects = { vasm = vasm, gas = gas } }
