-- Finds the table that says how an assembler spells things. Each CPU has a file of them.
local common = require("phaseshift.dialects.common")
local cpus = require("phaseshift.cpu")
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
---@field need phaseshift.Spelling of a name that must be defined, the message if it is not, and the file
---@field byte string the directive before a list of values
---@field word string
---@field long? string
---@field pointer string
---@field space phaseshift.Spelling of a count of zero bytes
---@field align phaseshift.Spelling of a power of two and the file; pads with zeros
---@field org phaseshift.Spelling of the address
---@field hex phaseshift.Spelling of the digits
---@field lo phaseshift.Spelling of an expression
---@field hi phaseshift.Spelling of an expression
---@field instruction? fun(mnemonic: string, operands: string, file: phaseshift.ListingFile): string where the spelling is not the usual one
---@field scripted? boolean a script's, whose spellings may change or pad a name, and so must see each one
---@field unsigned? boolean lists of values cannot hold negative numbers
---@field folds_case? boolean
---@field local_mark? string the first character of names that the assembler keeps to a scope
---@field open? fun(file: phaseshift.ListingFile): string? what begins a file; without it there is no --section
---@field close? fun(file: phaseshift.ListingFile): string?
---@field sections? string[] all that --section may be, where it is not a name
---@field export? phaseshift.Spelling of a name that the file defines, and the file
---@field import? phaseshift.Spelling of a name that it does not, which may yet be in a file included beside it
---@field import_zero_page? phaseshift.Spelling the same, for a value under 256

---@class phaseshift.CpuDialects
---@field default string what is written unless --assembler says
---@field builder string what builds galleries unless --assembler says
---@field dialects table<string, phaseshift.Dialect>

---@param cpu string
---@return phaseshift.CpuDialects
function dialects.of(cpu)
  return require("phaseshift.dialects." .. cpus.of(cpu).name)
end

local FIELDS = "name base comment label equate default need byte word long pointer space align org hex lo hi "
  .. "instruction unsigned folds_case local_mark open close sections export import import_zero_page"

---@param changes table a script's
local function check_fields(changes)
  require("phaseshift.options.value").record(changes, "assembler")
  local known = tables.set_of(FIELDS)
  for _, field in ipairs(tables.keys(changes)) do
    if not known[field] then
      require("phaseshift.suggest").unknown("dialect field", field, tables.keys(known))
    end
  end
end

---@param cpu string
---@param assembler? string|table
---@return phaseshift.Dialect
function dialects.find(cpu, assembler)
  local known = dialects.of(cpu)
  if type(assembler) == "table" then
    check_fields(assembler)
    local dialect = common.derive(dialects.find(cpu, assembler.base), assembler)
    dialect.scripted = true
    return dialect
  end
  local name = assembler or known.default
  if not known.dialects[name] then
    require("phaseshift.suggest").unknown(cpu .. " assembler", name, tables.keys(known.dialects))
  end
  return known.dialects[name]
end

return dialects
