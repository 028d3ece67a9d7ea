---@type phaseshift.CpuDialects
return {
  default = "acme",
  builder = "acme",
  dialects = {
    acme = {
      name = "acme",
      comment = "; %s",
      label = "%s:",
      equate = "%s = %s",
      default = function(name, value)
        return ("    !ifndef %s { %s = %s }"):format(name, name, value)
      end,
      need = '    !ifndef %s { !error "%s" }',
      byte = "!byte",
      word = "!word",
      pointer = "!word",
      space = "    !fill %s,0",
      align = function(size)
        return ("    !align %d,0,0"):format(size - 1)
      end,
      org = "    * = %s",
      hex = "$%s",
      lo = "<(%s)",
      hi = ">(%s)",
      instruction = function(mnemonic, operands)
        return (operands == "" or operands == "a") and mnemonic or mnemonic .. " " .. operands
      end,
    },
  },
}
