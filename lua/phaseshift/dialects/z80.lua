---@type phaseshift.CpuDialects
return {
  default = "pasmo",
  builder = "pasmo",
  dialects = {
    pasmo = {
      name = "pasmo",
      comment = "; %s",
      label = "%s:",
      equate = "%s equ %s",
      -- Pasmo decides `defined` afresh in its second pass, by the lines that it has passed so far.
      default = function(name, value)
        return ("    if !defined %s\n%s equ %s\n    endif"):format(name, name, value)
      end,
      need = "    if !defined %s\n    .error %s\n    endif",
      byte = "defb",
      word = "defw",
      pointer = "defw",
      space = "    defs %s",
      align = function(size)
        return ("    defs (0-$) & %d"):format(size - 1)
      end,
      org = "    org %s",
      hex = "$%s",
      lo = "low(%s)",
      hi = "high(%s)",
    },
  },
}
