-- What data must know of each CPU. The module of the same name has its instructions.
local cpus = {}

---@class phaseshift.Cpu
---@field name string
---@field pointer_size integer
---@field alignment integer of words and code
---@field big_endian? boolean

---@class phaseshift.Instructions
---@field size fun(mnemonic: string, operands: string, layout: phaseshift.SourceLayout): integer
---@field cycles? fun(statement: phaseshift.Statement, timing: table): integer? with no branch taken and no page crossed

---@type table<string, phaseshift.Cpu>
local KNOWN = {
  m68000 = { name = "m68000", pointer_size = 4, alignment = 2, big_endian = true },
  mos6502 = { name = "mos6502", pointer_size = 2, alignment = 1 },
  sm83 = { name = "sm83", pointer_size = 2, alignment = 1 },
  z80 = { name = "z80", pointer_size = 2, alignment = 1 },
}

---@param name string
---@return phaseshift.Cpu
function cpus.of(name)
  return KNOWN[name]
    or require("phaseshift.suggest").unknown("cpu", name, require("phaseshift.tables").keys(KNOWN))
end

---@param name string
---@return phaseshift.TimedCpu
function cpus.instructions(name)
  return require("phaseshift.cpu." .. cpus.of(name).name)
end

---Makes the next address one at which the CPU can read a word.
---@param out phaseshift.Reader
---@param name string
function cpus.align(out, name)
  local alignment = cpus.of(name).alignment
  if alignment > 1 then
    out:align(alignment)
  end
end

return cpus
