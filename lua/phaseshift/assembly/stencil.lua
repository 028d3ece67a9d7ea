-- The text of a bank with gaps for its label and its bytes. Most sprites of a folder have one shape, and filling the
-- gaps is several times quicker than spelling each line again.
local core = require("phaseshift.core")
local listing = require("phaseshift.assembly.listing")
local reader = require("phaseshift.assembly.reader")

local stencil = {}

local LABEL, BYTES = "\1", "\2"

---@class phaseshift.Stencil
---@field parts string[]
---@field label_gaps integer[]
---@field byte_gaps { at: integer, offset: integer, count: integer }[]
---@field endings string[] of the labels that it defines
---@field opening string of a line of bytes

---The reader that has a listing spell all but the bytes.
local Cutter = reader.class()

function Cutter:label(name)
  self.spelt:label(name)
end

function Cutter:values(width, values)
  self.spelt:values(width, values)
end

function Cutter:bytes(_, offset, count)
  self.spelt:raw(BYTES)
  table.insert(self.byte_gaps, { offset = offset, count = count })
end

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
  local spelt = listing.new(dialect)
  write(setmetatable({ spelt = spelt, byte_gaps = self.byte_gaps }, Cutter) --[[@as any]], LABEL)
  local gaps_seen = 0
  for text, gap in spelt:body():gmatch("([^\1\2]*)(.?)") do
    table.insert(self.parts, text)
    table.insert(self.parts, gap)
    if gap == LABEL then
      table.insert(self.label_gaps, #self.parts)
    elseif gap == BYTES then
      gaps_seen = gaps_seen + 1
      self.byte_gaps[gaps_seen].at = #self.parts
    end
  end
  for index, name in ipairs(spelt.labels) do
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
