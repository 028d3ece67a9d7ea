-- Art as rows of text: `.` is clear, and `0-9a-z` are pens 0 to 35.
local rows = {}

local DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"

rows.densities = { "empty", "solid", "pixel", "noise" }

---A function that gives integers from 0 to n - 1, the same ones for the same seed.
function rows.generator(seed)
  local state = seed
  return function(n)
    state = state * 6364136223846793005 + 1442695040888963407
    return (state >> 33) % n
  end
end

---Seeded art from { width =, height =, pens = 2, density = "noise", seed = 1 }.
function rows.random(options)
  local random = rows.generator(options.seed or 1)
  local width, height, pens = options.width, options.height, options.pens or 2
  local lone = random(width * height)
  local function noise()
    return random(3) > 0 and random(pens) or nil
  end
  local pen_at = ({
    empty = function() end,
    solid = function()
      return random(pens)
    end,
    pixel = function(index)
      return index == lone and pens - 1 or nil
    end,
    noise = function(index)
      return index == lone and pens - 1 or noise()
    end,
  })[options.density or "noise"]
  local art = {}
  for y = 0, height - 1 do
    local row = {}
    for x = 0, width - 1 do
      local pen = pen_at(y * width + x)
      row[x + 1] = pen and DIGITS:sub(pen + 1, pen + 1) or "."
    end
    art[y + 1] = table.concat(row)
  end
  return art
end

---The pen at x, y (from 0), or nil where the art is clear or absent.
function rows.pen(art, x, y)
  return x >= 0 and art[y + 1] and tonumber(art[y + 1]:sub(x + 1, x + 1), 36) or nil
end

return rows
