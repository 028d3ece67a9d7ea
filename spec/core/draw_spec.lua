-- Drawing a bank with the reference draw must equal placing the art's pixels one by one.
local core = require("phaseshift.core")

local DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

local function generator(seed)
  return function(low, high)
    seed = seed * 16807 % 2147483647
    return low + math.floor(seed / 8) % (high - low + 1)
  end
end

local function random_layout(random)
  local function pick(list)
    return list[random(1, #list)]
  end
  local pixels = pick { 1, 2, 4, 8 }
  local bits = random(1, 8 / pixels)
  local free, pixel_bits = { 0, 1, 2, 3, 4, 5, 6, 7 }, {}
  for pixel = 1, pixels do
    pixel_bits[pixel] = {}
    for bit = 1, bits do
      pixel_bits[pixel][bit] = table.remove(free, random(1, #free))
    end
  end
  return {
    pixel_bits = pixel_bits,
    unit_bytes = random(1, 2),
    planes = random(1, math.floor(8 / bits)),
    mask = pick { "keep", "opaque" },
    mask_nesting = pick { "unit", "line", "block" },
    plane_nesting = pick { "unit", "line", "block" },
    row_order = pick { "linear", "gray", "bottom_up" },
    zigzag = random(0, 1) == 1,
    right_to_left = random(0, 1) == 1,
    column_major = random(0, 1) == 1,
  }
end

---Returns the pens as the core holds them, and as a list with -1 for clear.
local function random_art(random, width, height, frames, pen_count)
  local pen_of_colour, colours, samples, list = {}, {}, {}, {}
  for colour = 1, 62 do
    colours[colour], pen_of_colour[colour] = colour, random(0, pen_count - 1)
  end
  for index = 1, width * height * frames do
    local colour = random(1, 90)
    samples[index] = colour > 62 and "." or DIGITS:sub(colour, colour)
    list[index] = pen_of_colour[colour] or -1
  end
  local sheet = assert(core.read_rows(table.concat(samples), width, height * frames, colours))
  local grid = { left = 0, top = 0, width = width, height = height, spacing = 0, columns = 1, rows = frames }
  local census = assert(sheet:cut(grid)):census()
  local pens = {}
  for index, colour in ipairs(census:colours()) do
    pens[index] = string.char(pen_of_colour[colour.rgb])
  end
  return census:pens(table.concat(pens)), list
end

local function combine(a, b, rule)
  local result = 0
  for bit = 0, 7 do
    local sum = math.floor(a / 2 ^ bit) % 2 + math.floor(b / 2 ^ bit) % 2
    result = result + ((sum == 1 or sum == 2 and rule == "or") and 2 ^ bit or 0)
  end
  return math.floor(result)
end

local function place(case, under)
  local canvas = { under:byte(1, -1) }
  local window, left = case.window, case.x - case.x % case.step
  local first, last = 0, case.width - 1
  if case.blend == "stamp" then
    first, last = -(left % case.unit), last + -(left + case.width) % case.unit
  end
  for row = 0, case.height - 1 do
    for column = first, last do
      local x, y = left + column, case.y + row
      if x >= window.x and x < window.x + window.width and y >= window.y and y < window.y + window.height then
        local inside = column >= 0 and column < case.width
        local pen = inside and case.art[(case.frame * case.height + row) * case.width + column + 1] or -1
        local at = y * case.canvas_width + x + 1
        if case.blend == "stamp" then
          canvas[at] = math.max(pen, 0)
        elseif pen >= 0 then
          canvas[at] = case.blend == "mask" and pen or combine(canvas[at], pen, case.blend)
        end
      end
    end
  end
  return canvas
end

describe("the reference draw", function()
  for _, blend in ipairs { "mask", "stamp", "xor", "or" } do
    it("equals the art for random layouts, sizes, windows and positions: " .. blend, function()
      local random, changed = generator(#blend * 7919), 0
      for trial = 1, 80 do
        local layout = random_layout(random)
        layout.mask = blend ~= "mask" and trial % 2 == 0 and "none" or layout.mask
        local unit = #layout.pixel_bits * layout.unit_bytes
        local pen_count = math.floor(2 ^ (#layout.pixel_bits[1] * layout.planes))
        local step = math.min(unit, math.floor(2 ^ math.max(0, random(-3, 4))))
        local case =
          { blend = blend, unit = unit, step = step, width = random(1, 35), height = random(1, 19) }
        local frames = random(1, 3)
        local pens, art = random_art(random, case.width, case.height, frames, pen_count)
        case.art = art
        local bank = assert(core.layout(layout)):plan(case.width, case.height, frames, unit / step)
        local bytes = assert(bank:pack(pens))
        local under = {}
        for index = 1, 48 * 20 do
          under[index] = string.char(random(0, pen_count - 1))
        end
        under, case.canvas_width = table.concat(under), 48
        for attempt = 1, 6 do
          local left, top = attempt == 1 and 0 or random(0, 16 / unit) * unit, random(0, 8)
          case.window = { x = left, y = top, width = random(1, 32 / unit) * unit, height = random(1, 12) }
          case.x = attempt == 1 and -1 or random(left - case.width - 2, left + case.window.width + 1)
          case.y, case.frame = random(top - case.height, top + case.window.height), random(0, frames - 1)
          local drawn = assert(bank:draw(bytes, case.frame, blend, case.x, case.y, case.window, under, 48))
          local expected = string.char((unpack or table.unpack)(place(case, under)))
          assert(drawn == expected, ("trial %d differs at %d,%d"):format(trial, case.x, case.y))
          changed = changed + (drawn == under and 0 or 1)
        end
      end
      assert.is_true(changed > 250)
    end)
  end

  it("unpacks each phase to the art, shifted", function()
    local random = generator(5)
    for _ = 1, 40 do
      local layout, width, height = random_layout(random), random(1, 20), random(1, 10)
      local pens, art = random_art(random, width, height, 1, 2)
      local bank = core.layout(layout):plan(width, height, 1, 0)
      local phase = random(0, bank:measure().phases - 1)
      local shifted = assert(bank:unpack(bank:pack(pens), 0, phase))
      for y = 0, height - 1 do
        for x = 0, shifted:size() - 1 do
          local inside = x >= phase and x < phase + width
          assert(
            inside and art[y * width + x - phase + 1] == (shifted:pen(0, x, y) or -1)
              or not inside and not shifted:pen(0, x, y)
          )
        end
      end
    end
  end)

  it("refuses a pen that the layout lacks, and sizes past the limits", function()
    local layout = random_layout(generator(1))
    layout.pixel_bits, layout.planes = { { 7 } }, 1
    local packer = core.layout(layout)
    local pens = core.read_rows("0", 1, 1, { 0 }):census():pens("\2")
    assert.equal("pen-range", select(2, packer:plan(1, 1, 1, 0):pack(pens)).code)
    assert.equal("frame-limit", select(2, packer:plan(1025, 1, 1, 0)).code)
    assert.equal("frame-count-limit", select(2, packer:plan(1, 1, 65537, 0)).code)
    assert.equal("pixel-limit", select(2, packer:plan(1024, 1024, 257, 0)).code)
    layout.planes = 8
    assert.equal("output-limit", select(2, core.layout(layout):plan(1024, 1024, 256, 0)).code)
  end)
end)
