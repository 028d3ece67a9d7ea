-- The still gallery of a tilemap or of hardware sprites: as many copies as the hardware shows, no two in one cell.
local scene = require("phaseshift.gallery.scene")

local pieces = {}

local CELL, MOST_COPIES = 8, 100

---@class phaseshift.PieceScene
---@field window phaseshift.Rectangle
---@field placements phaseshift.Placement[]
---@field taken { left: number, top: number, right: number, bottom: number }[] in cells
---@field lines table<integer, integer> hardware sprites on each
---@field sprites integer
local Scene = {}
Scene.__index = Scene

---@param bank phaseshift.TileBank
---@return integer across pixels from one position to the next
---@return integer down
local function steps(bank)
  if bank.hardware.is_map then
    return math.floor(CELL / bank.phases_x), math.floor(CELL / bank.phases_y)
  end
  return 1, 1
end

---@param bank phaseshift.TileBank
---@return integer
local function width_of(bank)
  return bank.width * bank.hardware.pixel_width
end

---Counts in the hardware sprites of a copy, unless there is no room for them.
---@param bank phaseshift.TileBank
---@param frame integer
---@param x integer
---@param y integer
---@return boolean
function Scene:claim_sprites(bank, frame, x, y)
  local hardware, window, added, sprites = bank.hardware, self.window, {}, self.sprites
  for _, piece in ipairs(bank.cut:pieces(frame)) do
    local left, top = x + piece.x - window.x, y + piece.y - window.y
    local across = left > -hardware.width * hardware.pixel_width and left < window.width
    if across and top > -hardware.height and top < window.height then
      sprites = sprites + 1
      for line = math.max(top, 0), math.min(top + hardware.height, window.height) - 1 do
        added[line] = (added[line] or self.lines[line] or 0) + 1
        if self.placements[1] and (sprites > hardware.sprites or added[line] > hardware.per_line) then
          return false
        end
      end
    end
  end
  for line, count in pairs(added) do
    self.lines[line] = count
  end
  self.sprites = sprites
  return true
end

---Adds a copy with its corner at (x, y), if it fits.
---@param bank phaseshift.TileBank
---@param frame integer
---@param x integer
---@param y integer
---@return boolean
function Scene:try(bank, frame, x, y)
  local step_x, step_y = steps(bank)
  x, y = x - x % step_x, y - y % step_y
  local cells = {
    left = math.floor(x / CELL),
    top = math.floor(y / CELL),
    right = math.ceil((x + width_of(bank)) / CELL),
    bottom = math.ceil((y + bank.height) / CELL),
  }
  for _, other in ipairs(self.taken) do
    if
      cells.left < other.right
      and other.left < cells.right
      and cells.top < other.bottom
      and other.top < cells.bottom
    then
      return false
    end
  end
  if not bank.hardware.is_map and not self:claim_sprites(bank, frame, x, y) then
    return false
  end
  local offset_x, offset_y = bank:offset(frame)
  table.insert(self.taken, cells)
  table.insert(self.placements, { bank = bank, frame = frame, x = x - offset_x, y = y - offset_y })
  return true
end

---Puts a copy whole in the first free place that is `margin` pixels clear of the edges.
---@param bank phaseshift.TileBank
---@param copy integer from 0; it chooses the frame and the phase
---@param margin integer
---@return boolean
function Scene:inside(bank, copy, margin)
  local window, step_x, step_y = self.window, steps(bank)
  local shift_x, shift_y = copy * step_x % CELL, (copy + math.floor(copy * step_x / CELL)) * step_y % CELL
  for y = window.y + margin + shift_y, window.y + window.height - margin - bank.height, CELL do
    for x = window.x + margin + shift_x, window.x + window.width - margin - width_of(bank), CELL do
      if self:try(bank, copy % bank.frame_count, x, y) then
        return true
      end
    end
  end
  return false
end

---Puts a copy half over an edge or corner, or else with as little showing as one piece.
---@param bank phaseshift.TileBank
---@param column integer -1, 0 or 1
---@param row integer
function Scene:over_edge(bank, column, row)
  local window, width = self.window, width_of(bank)
  local x = scene.across(window.x, window.width, width, column)
  local y = scene.across(window.y, window.height, bank.height, row)
  if not self:try(bank, 0, x, y) then
    local function further(size)
      return math.max(0, math.floor(size / 2) - CELL + 2)
    end
    self:try(bank, 0, x + column * further(width), y + row * further(bank.height))
  end
end

---Each sprite whole, then copies over every edge and corner, then further frames and phases while there is room.
---@param show phaseshift.Show
---@param window? phaseshift.Rectangle the part of the job's window that can be seen, if not all
---@return phaseshift.Placement[]
function pieces.still(show, window)
  local banks = show.banks --[[@as table<integer, phaseshift.TileBank>]]
  window = window or show.job.window
  local self = setmetatable({ window = window, placements = {}, taken = {}, lines = {}, sprites = 0 }, Scene)
  -- Room for the copies over the edges, and for the clear rows that their hardware sprites take on a line.
  local overhang = math.max(width_of(banks[1]), banks[1].height) / 2
    + (banks[1].hardware.is_map and 2 or CELL)
  local margin = CELL * math.min(4, math.ceil(overhang / CELL))
  for index = 1, math.min(#banks, MOST_COPIES) do
    local bank = banks[index]
    if not self:inside(bank, 0, margin) and not self:inside(bank, 0, 0) and index == 1 then
      self:over_edge(bank, 0, 0)
    end
  end
  for index, side in ipairs {
    { -1, -1 },
    { 1, 1 },
    { 1, -1 },
    { -1, 1 },
    { 0, -1 },
    { 0, 1 },
    { -1, 0 },
    { 1, 0 },
  } do
    self:over_edge(banks[(index - 1) % #banks + 1], side[1], side[2])
  end
  local full = {}
  for turn = #banks, MOST_COPIES do
    local bank, copy = banks[turn % #banks + 1], math.floor(turn / #banks)
    if not full[bank] and copy < math.max(bank.frame_count, CELL / steps(bank)) then
      full[bank] = not self:inside(bank, copy, margin)
    end
  end
  scene.note_unseen(show, self.placements)
  return self.placements
end

return pieces
