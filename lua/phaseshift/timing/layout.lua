-- Gives each statement of assembly source its address, without an assembler.
local compat = require("phaseshift.compat")
local dialects = require("phaseshift.dialects")
local listing = require("phaseshift.listing")

local layout = {}

---@class phaseshift.Statement
---@field address integer
---@field size integer
---@field mnemonic string
---@field operands string

---@class phaseshift.SourceLayout
---@field statements table<integer, phaseshift.Statement> by address
---@field data { address: integer, size: integer, value: string|integer }[]
---@field paddings { before: integer, multiple: integer }[] each `.align`, with the bytes since the last
---@field tail integer bytes after the last `.align`
---@field address integer of its end
---@field symbols table<string, string|integer>
local Layout = {}
Layout.__index = Layout

local WIDTHS = { byte = 1, word = 2, long = 4 }
local HALVES =
  "local function lo(n) return n % 256 end local function hi(n) return math.floor(n / 256) end return "

---@param text string|integer an expression
---@return integer? value nil if it has a name that is not yet defined
function Layout:value(text)
  local number = tonumber(text)
  if number then
    return number --[[@as integer]]
  elseif self.symbols[text] then
    local value = self:value(self.symbols[text])
    self.symbols[text] = value or self.symbols[text]
    return value
  end
  ---@cast text string
  local known = true
  local sum = text:gsub("%$", "0x"):gsub("%f[%w_][%a_][%w_]*", function(name)
    if name ~= "lo" and name ~= "hi" then
      local value = self.symbols[name] and self:value(name)
      known = known and value ~= nil
      return ("(%d)"):format(value or 0)
    end
  end)
  local evaluate = known and compat.load(HALVES .. sum, "=operand")
  return evaluate and evaluate() or nil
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

---@class phaseshift.LayoutRequest
---@field cpu string
---@field origin integer
---@field after? phaseshift.SourceLayout whose names it may use
---@field bulk? fun(size: integer): integer the room to leave for a run of bytes, which are then not kept

---@param request phaseshift.LayoutRequest
---@param write fun(out: phaseshift.Listing)
---@return phaseshift.SourceLayout
function layout.of(request, write)
  local cpu = require("phaseshift.timing." .. request.cpu)
  local symbols = setmetatable({}, { __index = request.after and request.after.symbols })
  local self =
    { statements = {}, data = {}, paddings = {}, tail = 0, address = request.origin, symbols = symbols }
  setmetatable(self, Layout)
  local out, scope =
    listing.new(dialects.find(request.cpu)), --[[@as table]]
    ""
  local directive = out.directive
  out.watched = true
  local function named(text)
    return type(text) == "string" and text:gsub("@", scope .. "__") or text
  end
  local function advance(size)
    self.address, self.tail = self.address + size, self.tail + size
  end
  local function store(size, value)
    self.data[#self.data + 1] = { address = self.address, size = size, value = value }
    advance(size)
  end
  function out.label(_, name)
    scope = name:find("^@") and scope or name
    symbols[named(name)] = self.address
  end
  function out.equate(_, name, value)
    symbols[named(name)] = named(value)
  end
  function out.default(_, name, value)
    symbols[name] = symbols[name] or named(value)
  end
  function out.value_of(_, text)
    return self:value(text)
  end
  function out.instruction(_, mnemonic, operands)
    operands = named(operands or "")
    local size = cpu.size(mnemonic, operands, self)
    self.statements[self.address] =
      { address = self.address, size = size, mnemonic = mnemonic, operands = operands }
    advance(size)
  end
  function out.values(_, width, values)
    for value in named(values):gmatch("[^,]+") do
      store(WIDTHS[width] or cpu.pointer_size or 2, value)
    end
  end
  function out.bytes(_, data, offset, count)
    offset = offset or 0
    count = count or #data - offset
    if request.bulk then
      return advance(request.bulk(count))
    end
    for index = offset + 1, offset + count do
      store(1, data:byte(index))
    end
  end
  function out.align(_, multiple)
    self.paddings[#self.paddings + 1] = { before = self.tail, multiple = multiple }
    self.address, self.tail = self.address + -self.address % multiple, 0
  end
  function out.directive(_, name, operands)
    if name == "space" then
      return advance(self:value(operands))
    end
    directive(out, name, operands)
  end
  write(out)
  return self
end

return layout
