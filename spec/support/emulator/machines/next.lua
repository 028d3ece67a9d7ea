-- Spectrum Next, which MAME lacks. Its programs run on the model of spec/support/cpu/next.lua, or in ZEsarUX.
local colours = require("spec.support.emulator.colours")
local parts = require("spec.support.emulator.parts")

local function same(_, colour)
  return colour
end

-- The model's colours are exact, and one that is no colour of the Next's must stay so.
local levels = colours.levels(colours.even(8))

return {
  backend = "model",
  colours = { shown = setmetatable({}, { __index = same }), snapped = levels.snapped },
  model = { view = parts.view { x = 0, y = 0, width = 256, height = 192 } },
  zesarux = { view = parts.view { x = 96, y = 112, width = 256, height = 192, across = 2, down = 2 } },
  -- A key is the high byte of its port, and its bit.
  keys = {
    default = {
      right = { 0xDF, 1 },
      left = { 0xDF, 2 },
      down = { 0xFD, 1 },
      up = { 0xFB, 1 },
      fire = { 0x7F, 1 },
    },
    joystick = {
      right = { "joystick", 1 },
      left = { "joystick", 2 },
      down = { "joystick", 4 },
      up = { "joystick", 8 },
      fire = { "joystick", 16 },
    },
  },
}
