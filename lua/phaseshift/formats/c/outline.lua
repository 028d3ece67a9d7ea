-- The reader that sees an item as C does: constants, and an array at each label.
local core = require("phaseshift.core")
local reader = require("phaseshift.assembly.reader")

local outline = {}

---What lies between one label and the next that has anything before it.
---@class phaseshift.Block
---@field names string[] the array's, then any others for the same place
---@field width? "byte"|"word"|"long"|"pointer"|"code"
---@field lines string[] its values
---@field count integer

---@class phaseshift.Outline: phaseshift.Reader
---@field labels string[] every name that the item defines
---@field blocks phaseshift.Block[]
---@field constants { name: string, value: string }[]
---@field private by_name table<string, phaseshift.Block|string>
---@field package open phaseshift.Block
---@field private with_bytes boolean?
local Outline = reader.class()

local TYPES = { byte = "const uint8_t", word = "const uint16_t", long = "const uint32_t" }

---@param width string
---@param count integer
---@param line? string
function Outline:fill(width, count, line)
  local block = self.open
  block.width = (block.width or width) == width and width or "code"
  block.count, block.lines[#block.lines + 1] = block.count + count, line
end

---@param name string
function Outline:label(name)
  self.labels[#self.labels + 1] = name
  if name:byte() ~= 64 and not name:find("_assets_begin$") and not name:find("_assets_end$") then
    if self.open.width or not self.open.names[1] then
      self.open = { names = {}, lines = {}, count = 0 }
      table.insert(self.blocks, self.open)
    end
    table.insert(self.open.names, name)
    self.by_name[name] = self.open
  end
end

---@param name string
---@param value string|integer
function Outline:equate(name, value)
  self.labels[#self.labels + 1] = name
  local text = type(value) == "number" and ("%d"):format(value) or value:gsub("%$", "0x")
  local base = text:match("^([%a_][%w_]*)%+%d+$")
  if name:byte() ~= 64 and (text:find("^%-?%d[%xx]*$") or self.by_name[base]) then
    table.insert(self.constants, { name = name, value = text:find("^%w+$") and text or "(" .. text .. ")" })
    self.by_name[name] = self.by_name[base]
  end
end

---Offsets are the only words that have a sign.
---@param block phaseshift.Block
---@return boolean
local function is_signed(block)
  return block.width == "word" and (block.names[1] or ""):find("_offsets$") ~= nil
end

---@param width string
---@param values string
function Outline:values(width, values)
  self:fill(width, select(2, values:gsub(",", "")) + 1, "    " .. values:gsub("%$", "0x"))
  local lines = self.open.lines
  if is_signed(self.open) then
    lines[#lines] = lines[#lines]:gsub("%d+", function(digits)
      return ("%d"):format((tonumber(digits) + 32768) % 65536 - 32768)
    end)
  end
end

function Outline:bytes(data, offset, count)
  local first = offset or 0
  local length = count or #data - first
  local wanted = self.with_bytes and length > 0
  self:fill("byte", length, wanted and core.format_bytes(data, first, length, "    ", ",\n") or nil)
end

function Outline:instruction()
  self.open.width = "code"
end

Outline.routine, Outline.space = Outline.instruction, Outline.instruction

---@param block phaseshift.Block
---@return string
function Outline:type_of(block)
  if block.width ~= "pointer" then
    return is_signed(block) and "const int16_t" or TYPES[block.width]
  end
  local target = self.by_name[block.lines[1]:match("[%w_]+")]
  local pointed = target and target ~= block and self:type_of(target --[[@as phaseshift.Block]])
  return (pointed or "const void") .. " *const"
end

---The blocks that hold data of one type.
---@return phaseshift.Block[]
function Outline:arrays()
  local arrays = {}
  for _, block in ipairs(self.blocks) do
    arrays[#arrays + 1] = block.width and block.width ~= "code" and block or nil
  end
  return arrays
end

---Such as `const uint8_t ship_phase_0[96]`. C has no empty array.
---@param block phaseshift.Block
---@return string
function Outline:declarator(block)
  return ("%s %s[%d]"):format(self:type_of(block), block.names[1], math.max(block.count, 1))
end

---Appends the lines of a header.
---@param lines string[]
function Outline:declare(lines)
  for _, constant in ipairs(self.constants) do
    lines[#lines + 1] = ("#define %s %s"):format(constant.name, constant.value)
  end
  for _, block in ipairs(self:arrays()) do
    lines[#lines + 1] = ("extern %s;"):format(self:declarator(block))
    for index = 2, #block.names do
      lines[#lines + 1] = ("#define %s %s"):format(block.names[index], block.names[1])
    end
  end
end

---@param item phaseshift.Item
---@param with_bytes? boolean the text of its bytes is wanted, and not just their count
---@return phaseshift.Outline
function outline.of(item, with_bytes)
  local self = setmetatable({ blocks = {}, constants = {}, labels = {}, by_name = {} }, Outline)
  self.open, self.with_bytes = { names = {}, lines = {}, count = 0 }, with_bytes
  item:emit(self --[[@as any]])
  for _, block in ipairs(with_bytes and self.blocks or {}) do
    assert(block.width ~= "code", "a C array holds values of one width")
  end
  return self
end

return outline
