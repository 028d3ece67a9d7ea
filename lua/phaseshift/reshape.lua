-- --mirror and --trim: a sprite's frames as they are to be stored.
local diagnostic = require("phaseshift.diagnostic")
local sprites = require("phaseshift.sprite")

local reshape = {}

---@class phaseshift.Sprite
---@field original? phaseshift.Sprite as it was drawn, if this is a mirrored or trimmed copy
---@field mirrors? { axes: string, first: integer }[] where each set of flipped frames begins

local TILE_SIDE = 8

---@param sprite phaseshift.Sprite
---@param image phaseshift.core.Image
---@return phaseshift.Sprite
local function with_image(sprite, image)
  local copy = sprites.new(image, sprite.file)
  for name, value in pairs(sprite) do
    if name ~= "frames" and name ~= "census" and rawget(copy, name) == nil then
      copy[name] = value
    end
  end
  copy.original = sprite.original or sprite
  return copy
end

---A list followed by a changed copy of each item.
---@generic T
---@param list T[]?
---@param change fun(item: T): T
---@return T[]?
local function doubled(list, change)
  if not list then
    return nil
  end
  local result = {}
  for index, item in ipairs(list) do
    result[index], result[#list + index] = item, change(item)
  end
  return result
end

---A frame with a pivot flips about that pixel, and any other within its own rectangle.
---@param sprite phaseshift.Sprite
---@param axis "x"|"y"
---@return phaseshift.Sprite
local function mirrored(sprite, axis)
  local copy = with_image(sprite, diagnostic.check(sprite.image:mirror(axis)))
  copy.offsets = doubled(sprite.offsets, function(offset)
    return {
      x = axis == "x" and 1 - sprite.width - offset.x or offset.x,
      y = axis == "y" and 1 - sprite.height - offset.y or offset.y,
    }
  end)
  copy.durations = doubled(sprite.durations, function(duration)
    return duration
  end)
  copy.mirrors = doubled(sprite.mirrors or { { axes = "", first = 0 } }, function(set)
    return { axes = set.axes .. axis, first = set.first + sprite.frame_count }
  end)
  return copy
end

---Where positions are rounded down, only whole steps are cut off, or frames would round apart and jitter.
---@param sprite phaseshift.Sprite
---@param job phaseshift.Job
---@return phaseshift.Sprite
local function trimmed(sprite, job)
  local step_x, step_y = 1, 1
  if job.machine.mode == "tiles" then
    step_x, step_y = TILE_SIDE, TILE_SIDE
  elseif job.options.phases then
    step_x = math.ceil(job.machine.unit_pixels / job.options.phases)
  end
  local image, corners = sprite.image:trim(step_x, step_y)
  local copy = with_image(sprite, diagnostic.check(image, corners))
  for index, offset in ipairs(sprite.offsets or {}) do
    corners[index] = { x = corners[index].x + offset.x, y = corners[index].y + offset.y }
  end
  copy.offsets = corners
  return copy
end

---@param sprite phaseshift.Sprite which is not changed
---@param job phaseshift.Job
---@return phaseshift.Sprite
function reshape.apply(sprite, job)
  if sprite.original then
    return sprite
  end
  for axis in (job.options.mirror or ""):gmatch(".") do
    sprite = mirrored(sprite, axis)
  end
  return job.options.trim and trimmed(sprite, job) or sprite
end

return reshape
