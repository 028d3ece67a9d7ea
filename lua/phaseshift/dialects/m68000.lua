local tables = require("phaseshift.tables")

---@type phaseshift.Dialect
local vasm = {
  name = "vasm",
  comment = "; %s",
  label = "%s:",
  equate = "%s equ %s",
  default = function(name, value)
    return ("    ifnd %s\n%s equ %s\n    endc"):format(name, name, value)
  end,
  -- Left undefined, the name is the message. This spelling suits GNU as too, which has no `ifnd`.
  need = "    ifeq %s\n    endc ; %s",
  byte = "dc.b",
  word = "dc.w",
  long = "dc.l",
  pointer = "dc.l",
  space = "    dcb.b %s,0",
  align = function(size)
    return size == 2 and "    even" or ("    cnop 0,%d"):format(size)
  end,
  org = "    org %s",
  hex = "$%s",
  lo = "((%s)&$ffff)",
  hi = "((%s)>>16)",
}

---GNU as in its Motorola mode, `--mri`.
local gas = tables.merge(tables.merge({}, vasm), {
  name = "gas",
  default = function(name, value)
    return ("    ifndef %s\n%s equ %s\n    endc"):format(name, name, value)
  end,
  align = function(size)
    return size == 2 and "    even" or ("    balign %d,0"):format(size)
  end,
})

---@type phaseshift.CpuDialects
return { default = "vasm", builder = "gas", dialects = { vasm = vasm, gas = gas } }
