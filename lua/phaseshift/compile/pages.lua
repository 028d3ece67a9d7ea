-- The page-aligned tables with which a runtime finds addresses and routines.
local pages = {}

---Writes a page, to be indexed by the low byte of X or Y.
---@param out phaseshift.Listing
---@param name string
---@param byte_at fun(index: integer): integer
function pages.page(out, name, byte_at)
  local bytes = {}
  for index = 0, 255 do
    bytes[index + 1] = string.char(byte_at(index))
  end
  out:label(name)
  out:bytes(table.concat(bytes))
end

---Writes the pages NAME_low and NAME_high.
---@param out phaseshift.Listing
---@param name string
---@param address_at fun(index: integer): integer
function pages.addresses(out, name, address_at)
  pages.page(out, name .. "_low", function(index)
    return address_at(index) % 256
  end)
  pages.page(out, name .. "_high", function(index)
    return math.floor(address_at(index) / 256)
  end)
end

return pages
