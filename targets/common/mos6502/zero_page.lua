-- The one block of zero page that a runtime uses. A program moves it by defining `ps_zero_page`.
local layout = require("phaseshift.assembly.layout")

local zero_page = {}

---@alias phaseshift.ZeroPageName { [1]: string, [2]: integer, [3]: string } a name, its bytes and what it holds

---@type phaseshift.ZeroPageName[]
local SHARED = {
  { "ps_x", 2, "input: signed pixels" },
  { "ps_y", 2, "input: signed pixels" },
}

---What saving, clip.asm and frames.lua's offsets need besides.
---@type phaseshift.ZeroPageName[]
zero_page.BITMAP = {
  { "ps_buffer", 2, "input: a save buffer's address" },
  { "ps_kept", 4, "ps_x and ps_y while a frame's offset is added to them" },
  { "ps_first", 4, "the first column, then row, of what is being clipped" },
  { "ps_last", 4, "the last column, then row" },
  { "ps_skip", 2, "what clipping cut from the start of an axis" },
}

---@class phaseshift.ZeroPage
---@field address integer where it is unless the program says
---@field names phaseshift.ZeroPageName[] the shared names, then the machine's own
---@field holds table<string, boolean> by name
local Block = {}
Block.__index = Block

---@param address integer
---@param ... phaseshift.ZeroPageName[] the names that follow ps_x and ps_y
---@return phaseshift.ZeroPage
function zero_page.new(address, ...)
  local self = setmetatable({ address = address, names = {}, holds = {} }, Block)
  for _, list in ipairs { SHARED, ... } do
    for _, item in ipairs(list) do
      self.names[#self.names + 1], self.holds[item[1]] = item, true
    end
  end
  return self
end

---@param out phaseshift.Listing
function Block:declare(out)
  out:default("ps_zero_page", ("$%02x"):format(self.address))
  local offset = 0
  for _, item in ipairs(self.names) do
    out:code("%s = ps_zero_page+%d ; %s", item[1], offset, item[3])
    offset = offset + item[2]
  end
  out:equate("ps_zero_page_size", offset)
end

---Lays out source, in which only the names of the block are taken to be in zero page.
---@param write fun(out: phaseshift.Listing)
---@return phaseshift.SourceLayout
function Block:measure(write)
  return layout.of({ cpu = "mos6502", zero_page = self.holds }, write)
end

return zero_page
