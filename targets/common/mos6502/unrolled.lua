-- Straight code that puts every piece of a frame in the shadow table, after one test of the position and the room.
local reach = require("phaseshift.banks.tiles.reach")

local unrolled = {}

---@alias phaseshift.WholeRange table<"x"|"y", { least: integer, most: integer }>

---@param shadow phaseshift.ShadowTable
---@param count integer of pieces
---@return integer offset the greatest ps_next at which that many fit
local function last_start(shadow, count)
  return shadow.full - shadow.full % shadow.stride - count * shadow.stride
end

---The positions that the code serves: every piece is drawn, and an axis of eight bits has a high byte of 0.
---@param shadow phaseshift.ShadowTable
---@param pieces phaseshift.ShadowPiece[]
---@return phaseshift.WholeRange? range nil if there are none
function unrolled.range(shadow, pieces)
  local range = { x = { least = 0, most = 255 }, y = { least = 0, most = 255 } }
  if shadow.fields.x_high then
    range.x = { least = -32768, most = 32767 }
  end
  for name, along in pairs(range) do
    local least, count = reach.common(pieces, name, along.least, along.most)
    along.least, along.most = least, least + count - 1
  end
  local serves = range.x.least <= range.x.most and range.y.least <= range.y.most
  return serves and pieces[1] and last_start(shadow, #pieces) >= 0 and range or nil
end

---@param value integer
---@return integer low
---@return integer high
local function halves(value)
  return value % 256, math.floor(value / 256) % 256
end

---Each distinct key in rising order, with the offsets of the entries that have it.
---@param pieces phaseshift.ShadowPiece[]
---@param stride integer
---@param key_of fun(piece: phaseshift.ShadowPiece): integer
---@return { key: integer, [integer]: integer }[]
local function grouped(pieces, stride, key_of)
  local groups, by_key = {}, {}
  for index, piece in ipairs(pieces) do
    local key = key_of(piece)
    if not by_key[key] then
      by_key[key] = { key = key }
      groups[#groups + 1] = by_key[key]
    end
    table.insert(by_key[key], (index - 1) * stride)
  end
  table.sort(groups, function(one, other)
    return one.key < other.key
  end)
  return groups
end

---@class phaseshift.UnrolledFrame
---@field out phaseshift.Listing
---@field shadow phaseshift.ShadowTable
---@field pieces phaseshift.ShadowPiece[]
---@field clipped string the label that takes every other case
---@field carry? integer the flag, where it is known
local Frame = {}
Frame.__index = Frame

---@param field integer
---@param offsets integer[]
function Frame:store(field, offsets)
  for _, offset in ipairs(offsets) do
    self.out:code("sta ps_ram+%d,x", field + offset)
  end
end

---@param compare string
---@param range { least: integer, most: integer }
function Frame:test(compare, range)
  if range.least > 0 then
    self.out:code("%s #%d\nbcc %s", compare, range.least, self.clipped)
    self.carry = 1
  end
  if range.most < 255 then
    self.out:code("%s #%d\nbcs %s", compare, range.most + 1, self.clipped)
    self.carry = 0
  end
end

---Adds to A. The sum is known to be a byte, so the carry that it leaves is known too.
---@param amount integer
function Frame:add(amount)
  if amount ~= 0 then
    if not self.carry then
      self.out:code("clc")
    end
    local operand = amount - (self.carry or 0)
    self.out:code("adc #%d", operand % 256)
    self.carry = operand < 0 and 1 or 0
  end
end

---@param name "x"|"y"
---@return { key: integer, [integer]: integer }[]
function Frame:positions(name)
  return grouped(self.pieces, self.shadow.stride, function(piece)
    return piece[name].add
  end)
end

---Stores an axis of eight bits, whose position is in A.
---@param name "x"|"y"
function Frame:narrow(name)
  local held = 0
  for _, group in ipairs(self:positions(name)) do
    self:add(group.key - held)
    self:store(self.shadow.fields[name], group)
    held = group.key
  end
end

---Stores an X of nine bits.
function Frame:wide()
  local fields = self.shadow.fields
  for _, group in ipairs(self:positions("x")) do
    local low, high = halves(group.key - (self.carry or 0))
    self.out:code("%slda ps_x\nadc #%d", self.carry and "" or "clc\n", low)
    self:store(fields.x, group)
    self.out:code("lda ps_x+1\nadc #%d", high)
    self:store(fields.x_high --[[@as integer]], group)
    self.carry = nil
  end
end

---@param name "tile"|"attribute"
---@param origin string
function Frame:constants(name, origin)
  local groups = grouped(self.pieces, self.shadow.stride, function(piece)
    return piece[name]
  end)
  for _, group in ipairs(groups) do
    self.out:code("lda #%s%d", origin, group.key)
    self:store(self.shadow.fields[name], group)
  end
end

---@param out phaseshift.Listing
---@param shadow phaseshift.ShadowTable
---@param pieces phaseshift.ShadowPiece[]
---@param range phaseshift.WholeRange
---@param clipped string a label just before this code, which takes every other case
function unrolled.write(out, shadow, pieces, range, clipped)
  local self = setmetatable({ out = out, shadow = shadow, pieces = pieces, clipped = clipped }, Frame)
  local is_wide = shadow.fields.x_high ~= nil
  if is_wide then
    out:code("sec\nlda ps_x\nsbc #%d\ntay\nlda ps_x+1\nsbc #%d", halves(range.x.least))
    out:code("cpy #%d\nsbc #%d", halves(range.x.most - range.x.least + 1))
    out:code("bcs %s\nlda ps_y+1\nbne %s", clipped, clipped)
  else
    out:code("lda ps_x+1\nora ps_y+1\nbne %s\nldy ps_x", clipped)
    self:test("cpy", range.x)
  end
  out:code("ldx ps_next")
  self:test("cpx", { least = 0, most = last_start(shadow, #pieces) })
  out:code("lda ps_y")
  self:test("cmp", range.y)
  self:narrow("y")
  if is_wide then
    self:wide()
  else
    out:code("tya")
    self:narrow("x")
  end
  self:constants("tile", pieces[1].origin)
  self:constants("attribute", "")
  out:code("txa")
  self:add(#pieces * shadow.stride)
  out:code("sta ps_next\nrts")
end

return unrolled
