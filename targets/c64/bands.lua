-- The still gallery's scene. Eight sprites would show little, so they are used again in bands down the screen.
local reach = require("phaseshift.banks.tiles.reach")
local scene = require("phaseshift.gallery.scene")

local shadow = require("phaseshift.resources").module("c64/shadow")

local bands = {}

---Lines for ps_flush, between the last line of a band's sprites and the first of the next.
local GAP = 9

---@class phaseshift.C64Copy: phaseshift.Placement
---@field left integer of its frame, in screen pixels
---@field width integer

---@class phaseshift.C64Band
---@field [integer] phaseshift.C64Copy
---@field sprites integer
---@field top number the first line of its hardware sprites
---@field bottom number the line after their last
local Band = {}
Band.__index = Band

---@return phaseshift.C64Band
local function new_band()
  return setmetatable({ sprites = 0, top = math.huge, bottom = -math.huge }, Band)
end

---@param bank phaseshift.TileBank
---@return integer
local function width_of(bank)
  return bank.width * bank.hardware.pixel_width
end

---Adds a copy with its corner at (left, top), if there are sprites for it and no other is in its way.
---@param bank phaseshift.TileBank
---@param frame integer
---@param left integer
---@param top integer
---@return boolean
function Band:try(bank, frame, left, top)
  local across, down = shadow.axes(bank.job)
  local offset_x, offset_y = bank:offset(frame)
  local x, y, width = left - offset_x * bank.hardware.pixel_width, top - offset_y, width_of(bank)
  for _, other in ipairs(self) do
    if left < other.left + other.width and other.left < left + width then
      return false
    end
  end
  local sprites, first, last =
    self.sprites, math.min(self.top, top), math.max(self.bottom, top + down.piece, down.start)
  for _, piece in ipairs(reach.pieces(bank, frame, across, down)) do
    if x >= piece.x.least and x <= piece.x.most and y >= piece.y.least and y <= piece.y.most then
      sprites, last = sprites + 1, math.max(last, y + piece.y.add - down.bias + down.piece)
    end
  end
  if sprites > shadow.full then
    return false
  end
  self.sprites, self.top, self.bottom = sprites, first, last
  self[#self + 1] = { bank = bank, frame = frame, x = x, y = y, left = left, width = width }
  return true
end

---Copies over the left and right edges and in the middle, as far as the sprites go.
---@param show phaseshift.Show
---@param row integer -1 for half over the top, 0 for inside, and 1 for half over the bottom
---@param top? integer for row 0
---@return phaseshift.C64Band
local function over_edges(show, row, top)
  local band, banks, window = new_band(), show.banks, show.job.window
  for index, column in ipairs(row == 1 and { 1, -1, 0 } or { -1, 1, 0 }) do
    local bank = banks[(index - 1 + 3 * (row + 1)) % #banks + 1] --[[@as phaseshift.TileBank]]
    local left = scene.across(window.x, window.width, width_of(bank), column)
    band:try(bank, 0, left, top or scene.across(window.y, window.height, bank.height, row))
  end
  return band
end

---Each sprite's first frame, then each one's second, and so on.
---@param banks phaseshift.Bank[]
---@return { bank: phaseshift.TileBank, frame: integer }[]
local function wanted_frames(banks)
  local wanted = {}
  for frame = 0, 63 do
    for _, bank in ipairs(banks) do
      wanted[#wanted + 1] = frame < bank.frame_count and { bank = bank, frame = frame } or nil
    end
  end
  return wanted
end

---As many of the wanted frames as fit side by side, evenly spaced.
---@param wanted { bank: phaseshift.TileBank, frame: integer }[]
---@param first integer
---@param window phaseshift.Rectangle
---@param top integer
---@return phaseshift.C64Band
local function whole_copies(wanted, first, window, top)
  for count = math.min(shadow.full, #wanted - first + 1), 2, -1 do
    local band, room = new_band(), math.floor(window.width / count)
    for index = 0, count - 1 do
      local copy = wanted[first + index]
      local spare = room - width_of(copy.bank)
      if spare >= 0 then
        band:try(copy.bank, copy.frame, window.x + index * room + math.floor(spare / 2), top)
      end
    end
    if #band == count then
      return band
    end
  end
  local band, copy = new_band(), wanted[first]
  band:try(copy.bank, copy.frame, scene.across(window.x, window.width, width_of(copy.bank), 0), top)
  return band
end

---Copies over the top and bottom, unless they leave the first sprite no room; between them whole frames, and then
---copies over the sides. Sets `show.placements`.
---@param show phaseshift.Show
---@return phaseshift.C64Band[] from the top
function bands.still(show)
  local window, wanted = show.job.window, wanted_frames(show.banks)
  local first, last = over_edges(show, -1), over_edges(show, 1)
  local list, top, limit = { first }, first.bottom + GAP, last.top - GAP
  local has_edges = whole_copies(wanted, 1, window, top).bottom <= limit
  if not has_edges then
    list, top, limit = {}, window.y, window.y + window.height
  end
  local function add(band)
    local fits = band.bottom <= limit or not list[1]
    if fits then
      list[#list + 1], top = band, band.bottom + GAP
    end
    return fits
  end
  local shown = 0
  while shown < #wanted and add(whole_copies(wanted, shown + 1, window, top)) do
    shown = shown + #list[#list]
  end
  add(over_edges(show, 0, top))
  list[#list + 1] = has_edges and last or nil

  show.placements = {}
  for _, band in ipairs(list) do
    for _, copy in ipairs(band) do
      table.insert(show.placements, copy)
    end
  end
  scene.note_unseen(show, show.placements)
  return list
end

return bands
