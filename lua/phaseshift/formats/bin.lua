-- Output as plain bytes.
local path = require("phaseshift.path")
local tables = require("phaseshift.tables")

---@type phaseshift.Format
local bin = { extension = "bin" }

local Document = {}
Document.__index = Document

---@param part string
---@param data string
function Document:add_beside(part, data)
  self.beside = self.beside or {}
  self.beside[part] = self.beside[part] or {}
  table.insert(self.beside[part], data)
end

function bin.size_of(item)
  local size = #item:bytes()
  for _, other in ipairs(item.beside or {}) do
    size = size + #other.data
  end
  return size
end

---What a batch shares, such as its palette, and a sprite's tables go to files of their own, so that the sprites'
---pixels stand alone.
---@param item phaseshift.Item|phaseshift.Extra
---@return integer size
function Document:add(item)
  local data = item:bytes()
  if item.part and self[1] then
    self:add_beside(item.part, data)
  else
    self[#self + 1] = data
  end
  for _, other in ipairs(item.beside or {}) do
    self:add_beside(other.part, other.data)
  end
  return bin.size_of(item)
end

---@return phaseshift.Content[]
function Document:close()
  local contents = { { path = self.file, data = self[2] and table.concat(self) or self[1] } }
  for _, part in ipairs(self.beside and tables.keys(self.beside) or {}) do
    local file = ("%s.%s.bin"):format(path.stem(self.file), part)
    contents[#contents + 1] = { path = file, data = table.concat(self.beside[part]) }
  end
  return contents
end

function bin.open(_, file)
  return setmetatable({ file = file }, Document)
end

return bin
