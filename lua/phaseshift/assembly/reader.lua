-- Reads assembly in the project's own spelling, which docs/architecture.md describes. Whatever writes assembly is
-- given a reader, and need not know whether the text is being printed, measured or described to C.
local compat = require("phaseshift.compat")

local reader = {}

---Each kind of reader has its own methods for the statements that concern it, and passes over the rest.
---@class phaseshift.Reader
---@field label fun(self, name: string) a name that begins with `@` belongs to the last one that does not
---@field equate fun(self, name: string, value: string|integer)
---@field default fun(self, name: string, value: string|integer)
---@field need fun(self, name: string, message: string)
---@field bytes fun(self, data: string, offset?: integer, count?: integer)
---@field values fun(self, width: string, values: string)
---@field align fun(self, size: integer)
---@field space fun(self, size: string)
---@field org fun(self, address: string)
---@field instruction fun(self, mnemonic: string, operands?: string)
---@field comment fun(self, text: string) on a line of its own
---@field remark fun(self, text: string) after the last statement
---@field raw fun(self, text: string)
local Reader = {}

local STATEMENTS = "label equate default need bytes values align space org instruction comment remark raw"

local function pass_over() end

---@return table class for a new kind of reader
function reader.class()
  local class = {}
  for name in STATEMENTS:gmatch("%S+") do
    class[name] = pass_over
  end
  for name, method in pairs(Reader) do
    class[name] = method
  end
  class.__index = class
  return class
end

-- No register has four letters.
reader.NAME = "%f[%w_$][%a_][%w_][%w_][%w_]+"

---@param operands string
---@return boolean
function reader.names_anything(operands)
  return (operands:find("[_@]") or operands:find(reader.NAME)) ~= nil
end

local HALVES =
  "local function lo(n) return n % 256 end local function hi(n) return math.floor(n / 256) end return "

---@param expression string
---@param value_of fun(name: string): integer?
---@return integer? value nil if that of any name is
function reader.evaluate(expression, value_of)
  local known = true
  local sum = expression:gsub("%$", "0x"):gsub("%f[%w_][%a_][%w_]*", function(name)
    if name ~= "lo" and name ~= "hi" then
      local value = value_of(name)
      known = known and value ~= nil
      return ("(%d)"):format(value or 0)
    end
  end)
  local evaluate = known and compat.load(HALVES .. sum, "=expression")
  return evaluate and evaluate() or nil
end

---@param self phaseshift.Reader
---@param name string
---@param operands string
local function directive(self, name, operands)
  if name == "align" then
    self:align(tonumber((operands:gsub("^%$", "0x"))) --[[@as integer]])
  elseif name == "default" then
    self:default(operands:match("^([%w_]+)%s*=%s*(.+)$"))
  elseif name == "space" then
    self:space(operands)
  elseif name == "org" then
    self:org(operands)
  else
    self:values(name, operands)
  end
end

-- Generated code repeats a few thousand instructions that name nothing, so each is parsed once.
local plain_lines = {}

---Adds one line.
---@param text string
function Reader:line(text)
  local seen = plain_lines[text]
  if seen then
    return self:instruction(seen[1], seen[2])
  end
  local statement, remark = text, nil
  if text:find(";", 1, true) then
    statement, remark = text:match("^([^;]*); ?(.*)$")
  end
  statement = statement:match("^%s*(.*%S)") or ""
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
    directive(self, word:sub(2), rest)
  else
    self:instruction(word, rest)
    plain_lines[text] = not (remark or reader.names_anything(rest)) and { word, rest } or nil
  end
  if remark then
    self:remark(remark)
  end
end

---Adds lines. With further arguments, `text` is a format for them.
---@param text string
function Reader:code(text, ...)
  for line in (select("#", ...) > 0 and text:format(...) or text):gmatch("[^\n]+") do
    self:line(line)
  end
end

---@param labels string with commas between them
function Reader:pointers(labels)
  self:values("pointer", labels)
end

---Adds the instructions of a compiled routine.
---@param routine phaseshift.core.Routine
function Reader:routine(routine)
  self:code(routine:text({}, tostring))
end

---Runs a template of targets/ with the given arguments.
---@param name string such as "spectrum/table.asm"
function Reader:template(name, ...)
  require("phaseshift.assembly.template").load(name)(self, ...)
end

return reader
