-- Output as plain bytes.
local path = require("phaseshift.path")

---@type phaseshift.Format
local bin = { extension = "bin" }

local Document = {}
Document.__index = Document

---What a batch shares, such as its palette, goes to a file of its own, so that the sprites' bytes stand alone.
---@param item phaseshift.Item|phaseshift.Extra
---@return integer size
function Document:add(item)
  local data = item:bytes()
  if item.part and self[1] then
    local file = ("%s.%s.bin"):format(path.stem(self.file), item.part)
    self.beside = self.beside or {}
    table.insert(self.beside, { path = file, data = data })
  else
    self[#self + 1] = data
  end
  return #data
end

---@return phaseshift.Content[]
function Document:close()
  local contents = self.beside or {}
  table.insert(contents, 1, { path = self.file, data = self[2] and table.concat(self) or self[1] })
  return contents
end

function bin.open(_, file)
  return setmetatable({ file = file }, Document)
end

return bin
