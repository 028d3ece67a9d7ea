-- The reader that gives each statement its address, and so finds sizes and plain cycle counts without an assembler.
local cpus = require("phaseshift.cpu")
local reader = require("phaseshift.assembly.reader")

local layout = {}

---@class phaseshift.Statement
---@field address integer
---@field size integer
---@field mnemonic string
---@field operands string

---@class phaseshift.SourceLayout: phaseshift.Reader
---@field cpu phaseshift.Cpu
---@field size integer
---@field statements table<integer, phaseshift.Statement> by address
---@field data { address: integer, size: integer, value: string|integer }[]
---@field paddings { before: integer, multiple: integer }[] each `.align`, with the bytes since the last
---@field tail integer bytes after the last `.align`
---@field address integer of its end
---@field symbols table<string, string|integer>
---@field private request phaseshift.LayoutRequest
---@field private instructions phaseshift.Instructions
---@field private scope string
local Layout = reader.class()

local WIDTHS = { byte = 1, word = 2, long = 4 }
local JUMPS, RETURNS = { jp = true, jmp = true }, { ret = true, rts = true }

---@param text string|integer an expression
---@return integer? value nil if it has a name that is not yet defined
function Layout:value_of(text)
  local number = tonumber(text)
  if number then
    return number --[[@as integer]]
  elseif self.symbols[text] then
    local value = self:value_of(self.symbols[text])
    self.symbols[text] = value or self.symbols[text]
    return value
  end
  return reader.evaluate(text --[[@as string]], function(name)
    return self.symbols[name] and self:value_of(name)
  end)
end

---@param origin integer
---@return integer size if it began there, padding included
function Layout:size_at(origin)
  local address = origin
  for _, padding in ipairs(self.paddings) do
    address = address + padding.before
    address = address + -address % padding.multiple
  end
  return address + self.tail - origin
end

---Whether a 6502 operand takes one byte.
---@param expression string
---@return boolean
function Layout:in_zero_page(expression)
  local names = self.request.zero_page
  if names then
    return names[expression:match("^[%w_]*")] == true
  end
  local value = self:value_of(expression)
  return value ~= nil and value < 256
end

---@private
---@param text string|integer
---@return any text with each `@` name in full
function Layout:named(text)
  return type(text) == "string" and text:find("@", 1, true) and text:gsub("@", self.scope .. "__") or text
end

---@private
---@param size integer
function Layout:advance(size)
  self.address, self.size, self.tail = self.address + size, self.size + size, self.tail + size
end

---@private
---@param size integer
---@param value string|integer
function Layout:store(size, value)
  self.data[#self.data + 1] = { address = self.address, size = size, value = value }
  self:advance(size)
end

function Layout:label(name)
  self.scope = name:find("^@") and self.scope or name
  self.symbols[self:named(name)] = self.address
end

function Layout:equate(name, value)
  self.symbols[self:named(name)] = self:named(value)
end

function Layout:default(name, value)
  self.symbols[name] = self.symbols[name] or self:named(value)
end

function Layout:instruction(mnemonic, operands)
  local address, full = self.address, self:named(operands or "")
  local size = self.instructions.size(mnemonic, full, self)
  self.statements[address] = { address = address, size = size, mnemonic = mnemonic, operands = full }
  self:advance(size)
end

function Layout:values(width, values)
  for value in self:named(values):gmatch("[^,]+") do
    self:store(WIDTHS[width] or self.cpu.pointer_size, value)
  end
end

function Layout:bytes(data, offset, count)
  local first = offset or 0
  local length = count or #data - first
  if self.request.bulk then
    return self:advance(self.request.bulk(length))
  end
  for index = first + 1, first + length do
    self:store(1, data:byte(index))
  end
end

function Layout:align(multiple)
  self.paddings[#self.paddings + 1] = { before = self.tail, multiple = multiple }
  self:advance(-self.address % multiple)
  self.tail = 0
end

function Layout:space(size)
  self:advance(assert(self:value_of(size), size))
end

---@private
---@param statement phaseshift.Statement
---@return integer
function Layout:cycles_of(statement)
  return self.instructions.cycles(statement, self.request.timing or {})
    or error(("no time is known for %s %s"):format(statement.mnemonic, statement.operands), 0)
end

---@return integer cycles of every instruction once, with no branch taken and no page crossed
function Layout:cycles()
  local total = 0
  for _, statement in pairs(self.statements) do
    total = total + self:cycles_of(statement)
  end
  return total
end

---The same for one way through: to a return, a jump to somewhere else, or the end. A call counts only itself.
---@param label? string where the way begins, if not at the start
---@return integer cycles
---@return boolean returns whether a return ended it
function Layout:trace(label)
  local total, address = 0, label and self.symbols[label] or self.request.origin or 0
  while address and address < self.address do
    local statement = self.statements[address]
    address = address + (statement and statement.size or 1)
    if statement then
      total = total + self:cycles_of(statement)
      if RETURNS[statement.mnemonic] and statement.operands == "" then
        return total, true
      elseif JUMPS[statement.mnemonic] and not statement.operands:find(",") then
        address = self.symbols[statement.operands]
      end
    end
  end
  return total, false
end

---@class phaseshift.LayoutRequest
---@field cpu string
---@field origin? integer 0 unless given
---@field timing? table the machine's, where that changes the cycles
---@field after? phaseshift.SourceLayout whose names it may use
---@field zero_page? table<string, boolean> the only names that are in zero page, where their values are not known
---@field bulk? fun(size: integer): integer the room to leave for a run of bytes, which are then not kept

---@param request phaseshift.LayoutRequest
---@param write fun(out: phaseshift.Listing)
---@return phaseshift.SourceLayout
function layout.of(request, write)
  local self = setmetatable({
    request = request,
    cpu = cpus.of(request.cpu),
    instructions = cpus.instructions(request.cpu),
    symbols = setmetatable({}, { __index = request.after and request.after.symbols }),
    statements = {},
    data = {},
    paddings = {},
    scope = "",
    address = request.origin or 0,
    size = 0,
    tail = 0,
  }, Layout)
  write(self --[[@as any]])
  return self
end

return layout
