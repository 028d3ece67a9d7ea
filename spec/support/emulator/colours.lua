-- A machine's colours. A scheme has `shown`, from an emulator's colour to the true one, and `snapped`, from any
-- colour to the nearest true one. Both are tables that fill themselves.
local colours = {}

local function cached(convert)
  return setmetatable({}, {
    __index = function(cache, colour)
      cache[colour] = convert(colour)
      return cache[colour]
    end,
  })
end

local function nearest(list, colour)
  local best, least = nil, math.huge
  for index = list[0] and 0 or 1, #list do
    local distance = 0
    for shift = 0, 16, 8 do
      distance = distance + ((list[index] >> shift & 255) - (colour >> shift & 255)) ^ 2
    end
    if distance < least then
      best, least = index, distance
    end
  end
  return best
end

local function by_channel(from, to)
  return cached(function(colour)
    local result = 0
    for shift = 0, 16, 8 do
      result = result | to[nearest(from, colour >> shift & 255)] << shift
    end
    return result
  end)
end

---`count` levels from 0 to 255.
function colours.even(count)
  local levels = {}
  for index = 1, count do
    levels[index] = ((index - 1) * 510 + count - 1) // (2 * count - 2)
  end
  return levels
end

---For machines that mix red, green and blue from a list of levels.
function colours.levels(true_levels, shown_levels)
  return {
    shown = by_channel(shown_levels or true_levels, true_levels),
    snapped = by_channel(true_levels, true_levels),
  }
end

---For machines with fixed colours; both palettes count from 0.
function colours.fixed(palette, shown_palette)
  local function from(list)
    return cached(function(colour)
      return palette[nearest(list, colour)]
    end)
  end
  return { shown = from(shown_palette), snapped = from(palette) }
end

---A palette from colours in hexadecimal.
function colours.palette(text)
  local palette, index = {}, 0
  for colour in text:gmatch("%x+") do
    palette[index], index = tonumber(colour, 16), index + 1
  end
  return palette
end

return colours
