-- Pictures: what the art should look like on screen, and what an emulator showed.
local rows = require("spec.support.rows")

local png = assert(package.loadlib("build/spec/png.so", "luaopen_png"))()

local canvas = {}

local Canvas = {}
Canvas.__index = Canvas

---`background` is a colour (0 if absent) or a function of x and y.
function canvas.new(width, height, background)
  local self = setmetatable({ width = width, height = height }, Canvas)
  local varies = type(background) == "function"
  for index = 0, width * height - 1 do
    self[index + 1] = varies and background(index % width, index // width) or background or 0
  end
  return self
end

---Pixels of B, G, R and one more byte, their width and their height.
canvas.read_png = png.read

function Canvas:get(x, y)
  assert(x >= 0 and x < self.width and y >= 0 and y < self.height, "outside the picture")
  return self[y * self.width + x + 1]
end

-- The size of some art, and a function that gives its colour at x, y or nil.
local function reader(art, palette)
  if art.pixel then
    return art.width,
      art.height,
      function(x, y)
        local red, green, blue = art:pixel(x, y)
        return red and red << 16 | green << 8 | blue
      end
  end
  return #art[1],
    #art,
    function(x, y)
      local pen = rows.pen(art, x, y)
      return pen and palette and assert(palette[pen], "a pen has no colour") or pen
    end
end

---Puts art at x, y pixel by pixel. `options` may hold palette, blend, window, unit, step and step_y.
function Canvas:place(art, x, y, options)
  options = options or {}
  local width, height, colour_at = reader(art, options.palette)
  local window = options.window or { x = 0, y = 0, width = self.width, height = self.height }
  x, y = x - x % (options.step or 1), y - y % (options.step_y or 1)
  local left, right, clear = x, x + width, nil
  if options.blend == "stamp" then
    local unit = options.unit or 1
    left, right, clear =
      left - left % unit, right + -right % unit, options.palette and options.palette[0] or 0
  end
  for row = math.max(y, window.y, 0), math.min(y + height, window.y + window.height, self.height) - 1 do
    for column = math.max(left, window.x, 0), math.min(right, window.x + window.width, self.width) - 1 do
      local colour = column >= x and column < x + width and colour_at(column - x, row - y) or clear
      local index = row * self.width + column + 1
      if colour and options.blend == "xor" then
        self[index] = self[index] ~ colour
      elseif colour and options.blend == "or" then
        self[index] = self[index] | colour
      elseif colour then
        self[index] = colour
      end
    end
  end
  return self
end

---A copy of a canvas of pens, in a palette's colours.
function Canvas:coloured(palette)
  return canvas.new(self.width, self.height, function(x, y)
    return assert(palette[self:get(x, y)], "a pen has no colour")
  end)
end

---Writes a PNG, with each pixel `across` by `down` (1 by 1).
function Canvas:save(path, across, down)
  across, down = across or 1, down or across or 1
  local lines = {}
  for y = 0, self.height - 1 do
    local line = {}
    for x = 0, self.width - 1 do
      line[x + 1] = ("<I4"):pack(0xFF000000 | self:get(x, y)):rep(across)
    end
    lines[y + 1] = table.concat(line):rep(down)
  end
  png.write(path, table.concat(lines), self.width * across)
  return path
end

---True, or nil and the first differing pixel. Expected colours are snapped to those of the picture's machine.
function canvas.compare(expected, picture)
  if expected.width ~= picture.width or expected.height ~= picture.height then
    local sizes = "the picture is %dx%d, not %dx%d"
    return nil, sizes:format(picture.width, picture.height, expected.width, expected.height)
  end
  local snapped, count, first = picture.snapped, 0, nil
  for index, colour in ipairs(expected) do
    colour = snapped and snapped[colour] or colour
    if picture[index] ~= colour then
      count = count + 1
      local x, y = (index - 1) % picture.width, (index - 1) // picture.width
      first = first or ("pixel (%d,%d) is #%06x, not #%06x"):format(x, y, picture[index], colour)
    end
  end
  if first then
    return nil, ("%s; %d pixels differ"):format(first, count)
  end
  return true
end

return canvas
