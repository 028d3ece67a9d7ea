local common = require("phaseshift.dialects.common")

local zilog = common.derive(common.plain, {
  equate = "%s equ %s",
  byte = "defb",
  word = "defw",
  pointer = "defw",
  space = "    defs %s",
  org = "    org %s",
  lo = "low(%s)",
  hi = "high(%s)",
})

local pasmo = common.derive(zilog, {
  name = "pasmo",
  -- Pasmo decides `defined` afresh in its second pass, by the lines that it has passed so far.
  default = common.filled("    if !defined {1}\n{1} equ {2}\n    endif"),
  need = "    if !defined %s\n    .error %s\n    endif",
  align = function(size)
    return ("    defs (0-$) & %d"):format(size - 1)
  end,
})

local sjasmplus = common.derive(zilog, {
  name = "sjasmplus",
  default = common.filled("    ifn exist {1}\n{1} equ {2}\n    endif"),
  need = "    assert exist %s ; %s",
  align = "    align %d,0",
})

local rasm = common.derive(zilog, {
  name = "rasm",
  default = common.filled("    ifndef {1}\n{1} equ {2}\n    endif"),
  need = '    ifndef %s\n    fail "%s"\n    endif',
  align = "    align %d",
  lo = "lo(%s)",
  hi = "hi(%s)",
  folds_case = true,
})

---z88dk's. It aligns from the start of the object, wherever that is put, and has no assertion for the linker but
---a division by zero.
local z80asm = common.derive(zilog, {
  name = "z80asm",
  equate = "    defc %s = %s",
  default = common.filled("    ifndef {1}\n    defc {1} = {2}\n    endif"),
  need = common.filled("    ifndef {1}__wanted\n    defc {1}__wanted = {1} ; {2}\n    endif"),
  align = function(size, file)
    if file.origin then
      return ("    defs (0-ASMPC-(%s)) & %d"):format(file.origin, size - 1)
    end
    local check = ("%s__must_be_aligned_%d"):format(file.name or "ps", file.aligns)
    return ("    defs (0-ASMPC) & %d\n%s:\n    defc %s_ = 1/((%s & %d) = 0)"):format(
      size - 1,
      check,
      check,
      check,
      size - 1
    )
  end,
  -- The plus keeps an operand from being read as an indirection.
  lo = "+(%s)&255",
  hi = "+(%s)>>8",
  open = function(file)
    return file.section and "    section " .. file.section
  end,
  close = function(file)
    return file.section and file.alignment > 1 and ("    defs (0-ASMPC) & %d"):format(file.alignment - 1)
      or nil
  end,
  export = "    global %s",
  import = "    global %s",
})

---@type phaseshift.CpuDialects
return {
  default = "pasmo",
  builder = "pasmo",
  dialects = {
    pasmo = pasmo,
    rasm = rasm,
    sdas = require("phaseshift.dialects.sdas"),
    sjasmplus = sjasmplus,
    z80asm = z80asm,
  },
}
