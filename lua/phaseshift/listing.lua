-- Assembly text in the making. It takes the project's own spelling, which docs/architecture.md describes, and
-- prints it in an assembler's dialect.
local core = require("phaseshift.core")

local listing = {}

---@class phaseshift.Listing
---@field dialect phaseshift.Dialect
---@field labels string[] every name defined so far
---@field private parts string[]
---@field private scope string the last label that was not local
---@field private needed table<string, boolean>
local Listing = {}
Listing.__index = Listing

---@param dialect phaseshift.Dialect
---@return phaseshift.Listing
function listing.new(dialect)
  return setmetatable({ dialect = dialect, parts = {}, labels = {}, scope = "", needed = {} }, Listing)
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
  if not text:find("[@$(]") then
    return text
  end
  local dialect = self.dialect
  text = text:gsub("@([%w_]+)", self.scope .. "__%1"):gsub("%$(%x+)", function(digits)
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
  name = self:expression(name)
  self.labels[#self.labels + 1] = name
  self:raw(spell(self.dialect.equate, name, self:expression(value)))
end

---Defines a name unless the program has done so before it included this file.
---@param name string
---@param value string|integer
function Listing:default(name, value)
  self:raw(spell(self.dialect.default, name, self:expression(value)))
end

---Makes assembly fail unless a name has been defined.
---@param name string
---@param message string
function Listing:need(name, message)
  if not self.needed[name] then
    self.needed[name] = true
    self:raw(spell(self.dialect.need, name, message))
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
  self:raw("    " .. self.dialect[width] .. " " .. self:expression(values))
end

---@param labels string with commas between them
function Listing:pointers(labels)
  self:values("pointer", labels)
end

---@param size integer a power of two
function Listing:align(size)
  self:raw(spell(self.dialect.align, size))
end

---@param mnemonic string
---@param operands? string
function Listing:instruction(mnemonic, operands)
  operands = self:expression(operands or "")
  local respell = self.dialect.instruction
  self:raw(
    "    "
      .. (
        respell and respell(mnemonic, operands)
        or operands == "" and mnemonic
        or mnemonic .. " " .. operands
      )
  )
end

---@param directive string
---@param operands string
function Listing:directive(directive, operands)
  if directive == "align" then
    self:align(tonumber(operands) --[[@as integer]])
  elseif directive == "default" then
    self:default(operands:match("^([%w_]+)%s*=%s*(.+)$"))
  elseif directive == "space" or directive == "org" then
    self:raw(spell(self.dialect[directive], self:expression(operands)))
  else
    self:values(directive, operands)
  end
end

---Adds one line in the project's spelling.
---@param text string
function Listing:line(text)
  local statement, remark = text:match("^%s*([^;]-)%s*; ?(.*)$")
  statement = statement or text:match("^%s*(.-)%s*$")
  if statement == "" and remark then
    return self:comment(remark)
  elseif statement == "" then
    return self:raw("")
  end
  local word, rest = statement:match("^([^%s=]+)%s*(.*)$")
  if word:byte(-1) == 58 then
    self:label(word:sub(1, -2))
    if rest ~= "" then
      self:line(rest)
    end
  elseif rest:byte() == 61 then
    self:equate(word, rest:match("^=%s*(.*)$"))
  elseif word:byte() == 46 then
    self:directive(word:sub(2), rest)
  else
    self:instruction(word, rest)
  end
  if remark then
    self.parts[#self.parts] = ("%-31s %s"):format(
      self.parts[#self.parts],
      spell(self.dialect.comment, remark)
    )
  end
end

---Adds lines in the project's spelling. With further arguments, `text` is a format for them.
---@param text string
function Listing:code(text, ...)
  for line in (select("#", ...) > 0 and text:format(...) or text):gmatch("[^\n]+") do
    self:line(line)
  end
end

---Runs a template of targets/ with the given arguments.
---@param name string such as "spectrum/table.asm"
function Listing:template(name, ...)
  require("phaseshift.template").load(name)(self, ...)
end

---@return string
function Listing:text()
  self:raw("")
  local text = table.concat(self.parts, "\n")
  self.parts[#self.parts] = nil
  return text
end

return listing
