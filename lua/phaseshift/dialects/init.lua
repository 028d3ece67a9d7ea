-- Finds the table that says how an assembler spells things. Each CPU has a file of them.
local tables = require("phaseshift.tables")

local dialects = {}

---A format for `string.format`, or a function of the same arguments.
---@alias phaseshift.Spelling string|fun(...): string

---@class phaseshift.Dialect
---@field name string
---@field base? string an assembler of the same CPU, of which a script's table lists the changes
---@field comment phaseshift.Spelling of the text
---@field label phaseshift.Spelling of the name
---@field equate phaseshift.Spelling of the name and value
---@field default phaseshift.Spelling the same, unless the program has defined the name already
---@field need phaseshift.Spelling of a name that must be defined, and the message if it is not
---@field byte string the directive before a list of values
---@field word string
---@field long? string
---@field pointer string
---@field space phaseshift.Spelling of a count of zero bytes
---@field align phaseshift.Spelling of a power of two; pads with zeros
---@field org phaseshift.Spelling of the address
---@field hex phaseshift.Spelling of the digits
---@field lo phaseshift.Spelling of an expression
---@field hi phaseshift.Spelling of an expression
---@field instruction? fun(mnemonic: string, operands: string): string where the spelling is not the usual one

---@class phaseshift.CpuDialects
---@field default string what is written unless --assembler says
---@field builder string what builds galleries unless --assembler says
---@field dialects table<string, phaseshift.Dialect>

---@param cpu string
---@return phaseshift.CpuDialects
function dialects.of(cpu)
  local cpus = { "m68000", "mos6502", "sm83", "z80" }
  if not tables.find(cpus, cpu) then
    require("phaseshift.suggest").unknown("cpu", cpu, cpus)
  end
  return require("phaseshift.dialects." .. cpu)
end

---@param cpu string
---@param assembler? string|table
---@return phaseshift.Dialect
function dialects.find(cpu, assembler)
  local known = dialects.of(cpu)
  if type(assembler) == "table" then
    return tables.merge(tables.merge({}, dialects.find(cpu, assembler.base)), assembler)
  end
  local name = assembler or known.default
  if not known.dialects[name] then
    require("phaseshift.suggest").unknown(cpu .. " assembler", name, tables.keys(known.dialects))
  end
  return known.dialects[name]
end

return dialects
