local binary = require("phaseshift.binary")
local common = require("phaseshift.dialects.common")

local rgbds = common.derive(common.plain, {
  name = "rgbds",
  equate = "DEF %s EQU %s",
  default = common.filled("IF !DEF({1})\nDEF {1} EQU {2}\nENDC"),
  need = '    ASSERT %s >= 0, "%s"',
  byte = "db",
  word = "dw",
  pointer = "dw",
  space = "    ds %s,0",
  align = function(size)
    return ("    ds align[%d],0"):format(binary.log2(size))
  end,
  org = 'SECTION "program", ROM0[%s]',
  lo = "LOW(%s)",
  hi = "HIGH(%s)",
  instruction = function(mnemonic, operands)
    if mnemonic == "jp" and operands == "(hl)" then
      return "jp hl"
    end
    return operands == "" and mnemonic or mnemonic .. (" " .. operands):gsub("([ ,])%(([^,]*)%)", "%1[%2]")
  end,
  -- Without --section, a file that is included inside a section carries it on.
  open = function(file)
    if file.origin or not file.name then
      return nil
    end
    local section = ('SECTION "%s", %s, ALIGN[%d]'):format(
      file.name,
      file.section or "ROM0",
      binary.log2(file.alignment)
    )
    return file.section and section or ("IF !DEF(@)\n%s\nENDC"):format(section)
  end,
  sections = { "ROM0", "ROMX" },
  export = "EXPORT %s",
})

---@type phaseshift.CpuDialects
return {
  default = "rgbds",
  builder = "sdas",
  dialects = { rgbds = rgbds, sdas = require("phaseshift.dialects.sdas") },
}
