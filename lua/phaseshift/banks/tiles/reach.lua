-- The positions at which each hardware sprite of a frame may be drawn.
local reach = {}

---One axis of the window, in screen pixels.
---@class phaseshift.SpriteAxis
---@field start integer
---@field length integer
---@field piece integer the length of one
---@field bias integer the hardware's value for pixel 0
---@field masks_start boolean whether the hardware hides what crosses that edge
---@field masks_end boolean

---A piece along one axis, in terms of the position that NAME_draw is given.
---@class phaseshift.Reach
---@field least integer the positions at which it is drawn
---@field most integer
---@field add integer from the position to the hardware's value, which is never negative

---@class phaseshift.ReachingPiece
---@field x phaseshift.Reach
---@field y phaseshift.Reach
---@field tile integer
---@field attribute integer

---@param axis phaseshift.SpriteAxis
---@param offset integer of the piece
---@param near integer where its opaque pixels begin and end
---@param far integer
---@return phaseshift.Reach
function reach.along(axis, offset, near, far)
  return {
    least = math.max(axis.start - (axis.masks_start and axis.piece - 1 or near), -axis.bias) - offset,
    most = axis.start + axis.length - (axis.masks_end and 1 or far) - offset,
    add = offset + axis.bias,
  }
end

---The pieces of a frame, but for any that can never fit the window.
---@param bank phaseshift.TileBank
---@param frame integer
---@param across phaseshift.SpriteAxis
---@param down phaseshift.SpriteAxis
---@return phaseshift.ReachingPiece[]
function reach.pieces(bank, frame, across, down)
  local pieces, offset_x, offset_y = {}, bank:offset(frame)
  for index, piece in ipairs(bank.cut:pieces(frame)) do
    local left, top, right, bottom = bank.cut:bounds(frame, index)
    local x = reach.along(across, offset_x * bank.hardware.pixel_width + piece.x, left, right)
    local y = reach.along(down, offset_y + piece.y, top, bottom)
    if x.least <= x.most and y.least <= y.most then
      pieces[#pieces + 1] = { x = x, y = y, tile = piece.tile, attribute = piece.attribute }
    end
  end
  return pieces
end

---The positions from `least` to `most` along one axis at which every piece is drawn.
---@param pieces phaseshift.ReachingPiece[]
---@param axis "x"|"y"
---@param least integer
---@param most integer
---@return integer least
---@return integer count which is under 1 if there are none
function reach.common(pieces, axis, least, most)
  for _, piece in ipairs(pieces) do
    least, most = math.max(least, piece[axis].least), math.min(most, piece[axis].most)
  end
  return least, most - least + 1
end

---The positions from 0 to `last` at which there are pieces and every one is drawn, if there are any.
---@param pieces phaseshift.ReachingPiece[]
---@param last integer
---@return phaseshift.Rectangle?
function reach.whole(pieces, last)
  local x, width = reach.common(pieces, "x", 0, last)
  local y, height = reach.common(pieces, "y", 0, last)
  return pieces[1] and width > 0 and height > 0 and { x = x, y = y, width = width, height = height } or nil
end

return reach
