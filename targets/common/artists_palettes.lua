-- The `colours` of a machine whose RGB values are a matter of opinion, and whose sprites choose their own colours.
local PURE = {
  red = 0xFF0000,
  green = 0x00FF00,
  blue = 0x0000FF,
  yellow = 0xFFFF00,
  magenta = 0xFF00FF,
  cyan = 0x00FFFF,
}

---@param palettes string[] every hardware colour in hexadecimal; the first is how the machine is shown
---@param pure table<string, integer> the hardware colour that each pure primary and secondary stands for
---@return phaseshift.Colours
return function(palettes, pure)
  local lists = {}
  for index = 1, #palettes + 1 do
    lists[index] = {}
    for digits in (palettes[index] or palettes[1]):gmatch("%x+") do
      table.insert(lists[index], tonumber(digits, 16))
    end
  end
  for name, number in pairs(pure) do
    lists[#lists][number + 1] = PURE[name]
  end
  return { pens = 16, fixed = table.remove(lists, 1), alternatives = lists, encode = false }
end
