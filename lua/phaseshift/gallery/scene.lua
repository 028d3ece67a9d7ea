-- Where the still gallery puts its sprites: across each edge and corner, and whole at every phase.
local diagnostic = require("phaseshift.diagnostic")

local scene = {}

---@class phaseshift.Placement
---@field bank phaseshift.Bank
---@field frame integer from 0
---@field x integer
---@field y integer

local GAP = 2

---@param value integer
---@param step integer
---@return integer
local function round_up(value, step)
  return math.ceil(value / step) * step
end

---Every frame once, and then each again in turn until all of a sprite's phases have been seen.
---@param banks phaseshift.Bank[]
---@param shifts integer
---@param most integer
---@return phaseshift.Placement[] wanted with the phase, in stored steps, as `x`
local function wanted_copies(banks, shifts, most)
  local wanted = {}
  for _, bank in ipairs(banks) do
    local copies = math.max(shifts, bank.frame_count)
    for copy = 0, math.min(copies, math.max(shifts, math.floor(most / #banks))) - 1 do
      wanted[#wanted + 1] = { bank = bank, frame = copy % bank.frame_count, x = copy % shifts, y = 0 }
    end
  end
  return wanted
end

---Lays the copies out in rows, for as long as there is room.
---@param placements phaseshift.Placement[]
---@param wanted phaseshift.Placement[]
---@param area phaseshift.Rectangle
---@param limits { unit: integer, step: integer, most: integer, per_row: integer }
local function fill(placements, wanted, area, limits)
  local left = round_up(area.x, limits.unit)
  local x, y, row_height, in_row = left, area.y, 0, 0
  for _, copy in ipairs(wanted) do
    local bank, shift = copy.bank, copy.x * limits.step
    if in_row > 0 and (x + shift + bank.width > area.x + area.width or in_row == limits.per_row) then
      x, y, row_height, in_row = left, y + row_height + GAP + 1, 0, 0
    end
    if #placements < limits.most and (y + bank.height <= area.y + area.height or copy == wanted[1]) then
      placements[#placements + 1] = { bank = bank, frame = copy.frame, x = x + shift, y = y }
      x = round_up(x + shift + bank.width + GAP, limits.unit)
      row_height, in_row = math.max(row_height, bank.height), in_row + 1
    end
  end
end

---@param start integer
---@param length integer
---@param size integer of the sprite
---@param side integer -1, 0 or 1
---@return integer position half over the near edge, in the middle, or half over the far edge
function scene.across(start, length, size, side)
  return start + math.floor((length * (side + 1) - size) / 2) + (size > 4 and 1 or 0)
end

---@param show phaseshift.Show
---@param placements phaseshift.Placement[]
function scene.note_unseen(show, placements)
  local seen, unseen = {}, 0
  for _, bank in ipairs(show.banks) do
    unseen = unseen + bank.frame_count
  end
  for _, placement in ipairs(placements) do
    local name = placement.bank:frame_label(placement.frame)
    unseen, seen[name] = unseen - (seen[name] and 0 or 1), true
  end
  if unseen > 0 then
    local message = "the screen has no room to show " .. diagnostic.count(unseen, "more frame")
    show.job:warn { severity = "note", code = "gallery-room", message = message }
  end
end

---@param show phaseshift.Show
---@param limits? { unit: integer?, step: integer?, most: integer?, per_row: integer? } for hardware that has them:
---the pixels after which phases repeat, the pixels from one to the next, and the most copies in all and in a row
---@return phaseshift.Placement[]
function scene.still(show, limits)
  local job, banks = show.job, show.banks
  local window, placements = job.window, {}
  limits = limits or {}
  local unit = limits.unit or job.machine.unit_pixels
  local step = limits.step or math.floor(unit / (job.phases or unit))
  local most = limits.most or 200
  local inset_x, inset_y = 0, 0
  for row = -1, 1 do
    for column = -1, 1 do
      if (row ~= 0 or column ~= 0) and #placements < most then
        local bank = banks[#placements % #banks + 1]
        local x, y =
          scene.across(window.x, window.width, bank.width, column),
          scene.across(window.y, window.height, bank.height, row)
        placements[#placements + 1] = { bank = bank, frame = 0, x = x - x % step, y = y }
        inset_x = math.max(inset_x, math.ceil(bank.width / 2) + GAP + 1)
        inset_y = math.max(inset_y, math.ceil(bank.height / 2) + GAP + 1)
      end
    end
  end
  local area = {
    x = window.x + inset_x,
    y = window.y + inset_y,
    width = window.width - 2 * inset_x,
    height = window.height - 2 * inset_y,
  }
  local wanted = wanted_copies(banks, math.floor(unit / step), most)
  fill(placements, wanted, area, { unit = unit, step = step, most = most, per_row = limits.per_row or most })
  scene.note_unseen(show, placements)
  return placements
end

return scene
