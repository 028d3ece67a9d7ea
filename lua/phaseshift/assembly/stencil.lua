-- The text of a bank with gaps for its label and its bytes. Most sprites of a folder have one shape, and filling the
-- gaps is several times quicker than spelling each line again.
local core = require("phaseshift.core")
local listing = require("phaseshift.assembly.listing")

local stencil = {}

local LABEL, BYTES = "\1", "\2"

---@class phaseshift.Stencil
---@field parts string[]
---@field label_gaps integer[]
---@field byte_gaps { at: integer, offset: integer, count: integer }[]
---@field endings string[] of the labels that it defines
---@field opening string of a line of bytes

---Only a listing takes finished text, and a script's dialect must see each name.
---@param out phaseshift.Listing
---@return boolean
function stencil.suits(out)
  return out.dialect ~= nil and not out.dialect.scripted
end

---@param dialect phaseshift.Dialect
---@param write fun(out: phaseshift.Listing, label: string) may write labels, pointers to them, and the bank's bytes
---@return phaseshift.Stencil
function stencil.cut(dialect, write)
  local self =
    { parts = {}, label_gaps = {}, byte_gaps = {}, endings = {}, opening = "    " .. dialect.byte .. " " }
  local recorder, lines = listing.new(dialect), {}
  function recorder.raw(_, line)
    lines[#lines + 1] = line
  end
  function recorder.bytes(_, _, offset, count)
    lines[#lines + 1] = BYTES
    table.insert(self.byte_gaps, { offset = offset, count = count })
  end
  write(recorder, LABEL)
  local gaps_seen = 0
  for text, gap in table.concat(lines, "\n"):gmatch("([^\1\2]*)(.?)") do
    table.insert(self.parts, text)
    table.insert(self.parts, gap)
    if gap == LABEL then
      table.insert(self.label_gaps, #self.parts)
    elseif gap == BYTES then
      gaps_seen = gaps_seen + 1
      self.byte_gaps[gaps_seen].at = #self.parts
    end
  end
  for index, name in ipairs(recorder.labels) do
    self.endings[index] = name:sub(2)
  end
  return self
end

---@param self phaseshift.Stencil
---@param out phaseshift.Listing
---@param label string
---@param data string
---@param start integer added to each offset into the data
function stencil.fill(self, out, label, data, start)
  local parts, labels, label_gaps, byte_gaps, endings =
    self.parts, out.labels, self.label_gaps, self.byte_gaps, self.endings
  for index = 1, #label_gaps do
    parts[label_gaps[index]] = label
  end
  for index = 1, #byte_gaps do
    local gap = byte_gaps[index]
    parts[gap.at] = core.format_bytes(data, start + gap.offset, gap.count, self.opening)
  end
  local known = #labels
  for index = 1, #endings do
    labels[known + index] = label .. endings[index]
  end
  out:raw(table.concat(parts))
end

return stencil
