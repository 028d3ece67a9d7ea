-- Assembly text in the making: the reader that prints in an assembler's dialect.
local core = require("phaseshift.core")
local reader = require("phaseshift.assembly.reader")
local tables = require("phaseshift.tables")

local listing = {}

---What a dialect is told about the file that it is spelling.
---@class phaseshift.ListingFile
---@field section string? what --section names
---@field origin string? its `.org`, in the dialect
---@field address integer? the same as a number
---@field alignment integer its largest `.align` so far
---@field aligns integer how many it has had
---@field name string? its first label or constant

---@class phaseshift.ListingSettings
---@field heading? string a comment for the first line
---@field section? string
---@field after_org? string a line to follow `.org`
---@field defines? table<string, integer> constants that come first, in place of any `.default`
---@field in_zero_page? fun(name: string): boolean for a name that another file defines

---@class phaseshift.Listing: phaseshift.Reader
---@field dialect phaseshift.Dialect
---@field file phaseshift.ListingFile
---@field labels string[] every name defined so far, but for defaults
---@field constants table<string, string|integer> the value of each equate and default, in the project's spelling
---@field used table<string, boolean>? names that it refers to, kept only where they are wanted
---@field locals table<string, boolean> the names that were written with `@`, which are not exported
---@field private settings phaseshift.ListingSettings
---@field private defaults string[]
---@field private parts string[] the first is left for what `text` puts at the top
---@field private scope string the last label that was not local
---@field private needed table<string, boolean>
---@field private spelt table<string, table<string, string>>
---@field private routine_lines table? the text of each instruction that a compiled routine has had
local Listing = reader.class()

-- Instructions that name nothing are spelt once for a dialect.
local spelt_in = setmetatable({}, { __mode = "k" })

---@param dialect phaseshift.Dialect
---@param settings? phaseshift.ListingSettings
---@return phaseshift.Listing
function listing.new(dialect, settings)
  settings = settings or {}
  spelt_in[dialect] = spelt_in[dialect] or {}
  local self = setmetatable({
    dialect = dialect,
    settings = settings,
    file = { section = settings.section, alignment = 1, aligns = 0 },
    parts = { "" },
    labels = {},
    constants = {},
    defaults = {},
    locals = {},
    scope = "",
    needed = {},
    used = (dialect.import or settings.defines) and {},
    spelt = spelt_in[dialect],
  }, Listing)
  for _, name in ipairs(settings.defines and tables.keys(settings.defines) or {}) do
    self:equate(name, settings.defines[name])
  end
  return self
end

---@param spelling phaseshift.Spelling
---@return string
local function spell(spelling, ...)
  if type(spelling) == "string" then
    return spelling:format(...)
  end
  return spelling(...)
end

---Adds a line that is already in the dialect.
---@param text string
function Listing:raw(text)
  local parts = self.parts
  parts[#parts + 1] = text
end

---@param text string|integer
---@return string
function Listing:expression(text)
  if type(text) == "number" then
    return ("%d"):format(text)
  end
  ---@cast text string
  if text:find("@", 1, true) then
    text = text:gsub("@([%w_]+)", self.scope .. "__%1")
  end
  local used, dialect = self.used, self.dialect
  if used then
    for name in text:gmatch(reader.NAME) do
      used[name] = true
    end
  end
  if not text:find("[$(]") then
    return text
  end
  text = text:gsub("%$(%x+)", function(digits)
    return spell(dialect.hex, digits)
  end)
  return (
    text:gsub("%f[%w_]([lh][oi])(%b())", function(part, inside)
      return dialect[part] and spell(dialect[part], inside:sub(2, -2))
    end)
  )
end

---@param text string with no line break
function Listing:comment(text)
  self:raw((spell(self.dialect.comment, text):gsub(" $", "")))
end

---@param name string a name that begins with `@` belongs to the last one that does not
function Listing:label(name)
  if name:byte() == 64 then
    name = self:expression(name)
    self.locals[name] = true
  else
    self.scope = name
  end
  local labels = self.labels
  labels[#labels + 1] = name
  self:raw(spell(self.dialect.label, name))
end

---@param name string
---@param value string|integer
function Listing:equate(name, value)
  if name:byte() == 64 then
    name = self:expression(name)
    self.locals[name] = true
  end
  self.labels[#self.labels + 1] = name
  self.constants[name] = value
  self:raw(spell(self.dialect.equate, name, self:expression(value)))
end

---Defines a name unless the program has done so before it included this file.
---@param name string
---@param value string|integer
function Listing:default(name, value)
  self:expression(name)
  if not self.constants[name] then
    self.defaults[#self.defaults + 1] = name
    self.constants[name] = value
    self:raw(spell(self.dialect.default, name, self:expression(value)))
  end
end

---@param text string|integer an expression
---@return integer? value nil if it depends on a label, or on a name from another file
function Listing:value_of(text)
  return reader.evaluate(("%s"):format(text), function(name)
    return self.constants[name] and self:value_of(self.constants[name])
  end)
end

---Makes assembly fail unless a name has been defined.
---@param name string
---@param message string
function Listing:need(name, message)
  if not self.needed[name] then
    self.needed[name] = true
    self:expression(name)
    if not self.constants[name] then
      self:raw(spell(self.dialect.need, name, message, self.file))
    end
  end
end

---@param data string
---@param offset? integer from 0
---@param count? integer
function Listing:bytes(data, offset, count)
  offset = offset or 0
  count = count or #data - offset
  if count > 0 then
    self:raw(core.format_bytes(data, offset, count, "    " .. self.dialect.byte .. " "))
  end
end

---@param width "byte"|"word"|"long"|"pointer"
---@param values string expressions with commas between them
function Listing:values(width, values)
  if self.dialect.unsigned and values:find("-", 1, true) then
    values = values:gsub("[^,]+", function(item)
      return item:find("^%-%d+$") and ("%d"):format(tonumber(item) % (width == "byte" and 256 or 65536))
    end)
  end
  self:raw("    " .. self.dialect[width] .. " " .. self:expression(values))
end

---@param size integer a power of two
function Listing:align(size)
  local file = self.file
  file.name, file.alignment, file.aligns = self.labels[1], math.max(file.alignment, size), file.aligns + 1
  self:raw(spell(self.dialect.align, size, file))
end

---@param mnemonic string
---@param operands? string
function Listing:instruction(mnemonic, operands)
  operands = operands or ""
  local known = self.spelt[mnemonic]
  local text = known and known[operands]
  if not text then
    local respell, written = self.dialect.instruction, self:expression(operands)
    text = "    "
      .. (
        respell and respell(mnemonic, written, self.file)
        or written == "" and mnemonic
        or mnemonic .. " " .. written
      )
    if not reader.names_anything(operands) then
      known = known or {}
      self.spelt[mnemonic], known[operands] = known, text
    end
  end
  local parts = self.parts
  parts[#parts + 1] = text
end

---@param size string
function Listing:space(size)
  self:raw(spell(self.dialect.space, self:expression(size)))
end

---@param address string
function Listing:org(address)
  self.file.origin, self.file.address = self:expression(address), self:value_of(address)
  self:raw(spell(self.dialect.org, self.file.origin))
  self:code(self.settings.after_org or "")
end

---@param text string
function Listing:remark(text)
  local parts = self.parts
  parts[#parts] = ("%-31s %s"):format(parts[#parts], spell(self.dialect.comment, text))
end

---The core joins the lines, and asks only once for the spelling of each.
---@param routine phaseshift.core.Routine
function Listing:routine(routine)
  self.routine_lines = self.routine_lines or {}
  self:raw(routine:text(self.routine_lines, function(line)
    self:line(line)
    return table.remove(self.parts)
  end))
end

---What goes above and below the body for a linker: the section, and the names that cross files.
---@private
---@param head string[]
---@return string[] tail
function Listing:linkage(head)
  local dialect, file, tail, defined = self.dialect, self.file, {}, {}
  file.name = self.labels[1]
  head[#head + 1] = dialect.open and dialect.open(file)
  tail[#tail + 1] = dialect.close and dialect.close(file)
  for _, names in ipairs(dialect.export and { self.defaults, self.labels } or {}) do
    for _, name in ipairs(names) do
      defined[name] = true
      tail[#tail + 1] = not self.locals[name] and spell(dialect.export, name, file) or nil
    end
  end
  local foreign, in_zero_page = {}, self.settings.in_zero_page
  for name in pairs(dialect.import and self.used or {}) do
    foreign[#foreign + 1] = not defined[name] and name or nil
  end
  for _, name in ipairs(foreign[1] and core.sorted(foreign) or {}) do
    local short = dialect.import_zero_page and in_zero_page and in_zero_page(name)
    local spelling = short and dialect.import_zero_page or dialect.import --[[@as phaseshift.Spelling]]
    head[#head + 1] = spell(spelling, name)
  end
  return tail
end

---@return string lines without the heading, and without what a linker needs
function Listing:body()
  return table.concat(self.parts, "\n", 2)
end

---@return string
function Listing:text()
  local parts, heading = self.parts, self.settings.heading
  local head = { heading and spell(self.dialect.comment, heading) }
  local tail = self:linkage(head)
  tail[#tail + 1] = ""
  parts[1] = table.concat(head, "\n")
  self:raw(table.concat(tail, "\n"))
  local text = table.concat(parts, "\n", head[1] and 1 or 2)
  parts[#parts] = nil
  return text
end

return listing
