-- Art as it was drawn: frames of colours, before any machine is chosen.
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")

local sprite = {}

---@class phaseshift.Frame
---@field sprite phaseshift.Sprite
---@field number integer from 0
local Frame = {}
Frame.__index = Frame

---The colour of a pixel as drawn, or nil where it is clear. Pixels count from 0.
---@param x integer
---@param y integer
---@return integer? red
---@return integer? green
---@return integer? blue
function Frame:pixel(x, y)
  return self.sprite.image:pixel(self.number, x, y)
end

---A named run of frames.
---@class phaseshift.Tag
---@field name string as the artist typed it; not always an identifier, nor unique
---@field first integer from 0
---@field last integer
---@field direction "forward"|"reverse"|"pingpong"|"pingpong_reverse"
---@field repeats integer how often it plays, each way of a ping-pong counting once; 0 for ever

---@class phaseshift.Sprite
---@field width integer of one frame
---@field height integer
---@field frame_count integer
---@field frames phaseshift.Frame[]
---@field file string? where it was read from
---@field image phaseshift.core.Image
---@field census phaseshift.core.Census
---@field offsets { x: integer, y: integer }[]? for each frame, where its top left pixel lies from the origin
---@field pens phaseshift.core.Pens? if its colours have been settled already
---@field tags phaseshift.Tag[]?
---@field durations integer[]? milliseconds for each frame
---@field inputs string[] every file that was read for it, `file` first
---@field unfit_mask string? a file with the name of its mask, but another size
---@field may_be_solid boolean? its form has no way to hide a transparent key, so nothing clear is no fault
local Sprite = {}

---Frames, inputs and the census are made when they are first asked for.
---@param key string
function Sprite:__index(key)
  if key == "frames" then
    local frames = {}
    for number = 0, self.frame_count - 1 do
      frames[number + 1] = setmetatable({ sprite = self, number = number }, Frame)
    end
    self.frames = frames
  elseif key == "census" then
    self.census = diagnostic.check(self.image:census())
  elseif key == "inputs" then
    self.inputs = { self.file }
  end
  return rawget(self, key)
end

---Raises if a sprite of this size would be past a limit.
---@param width integer
---@param height integer
---@param frame_count integer
function sprite.check_size(width, height, frame_count)
  local fits, fault = core.check_frame_limits(width, height, frame_count)
  if not fits then
    fault.help = fault.code == "frame-limit" and "if it is a sheet, cut it with --frame WxH" or nil
    diagnostic.raise(fault)
  end
end

---@param image phaseshift.core.Image which must not change afterwards
---@param file? string
---@return phaseshift.Sprite
function sprite.new(image, file)
  local width, height, frame_count = image:size()
  sprite.check_size(width, height, frame_count)
  return setmetatable(
    { image = image, width = width, height = height, frame_count = frame_count, file = file },
    Sprite
  )
end

---@param value any
---@return boolean
function sprite.is(value)
  return getmetatable(value) == Sprite
end

return sprite
