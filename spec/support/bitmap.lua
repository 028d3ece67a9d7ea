-- Where a window's pixels lie in memory, worked out once from a machine's `locate` function.
local bitmap = {}

-- The bits of one byte that hold a pixel: their mask, and their value for each pen.
local function new_field(places)
  local field = { mask = 0 }
  for _, bit in pairs(places) do
    field.mask = field.mask | 1 << bit
  end
  for pen = 0, 255 do
    field[pen] = 0
    for pen_bit, bit in pairs(places) do
      field[pen] = field[pen] | (pen >> pen_bit & 1) << bit
    end
  end
  return field
end

local fields = {}

local function field_of(located, first, last)
  local key = first
  for index = first, last, 2 do
    key = key * 9 + located[index + 1] + 1
  end
  key = key * 16 + last
  if not fields[key] then
    local places = {}
    for index = first, last, 2 do
      places[index // 2] = located[index + 1]
    end
    fields[key] = new_field(places)
  end
  return fields[key]
end

local function survey(locate, window)
  local map = { layers = {}, inside = {}, first = math.maxinteger, last = 0 }
  for pixel = 1, window.width * window.height do
    local located = { locate(window.x + (pixel - 1) % window.width, window.y + (pixel - 1) // window.width) }
    local depth, run = 0, 1
    for index = 1, #located, 2 do
      local address = located[index]
      if located[index + 2] ~= address then
        depth = depth + 1
        map.layers[depth] = map.layers[depth] or { addresses = {}, fields = {} }
        map.layers[depth].addresses[pixel] = address
        map.layers[depth].fields[pixel] = field_of(located, run, index)
        map.inside[address] = true
        map.first, map.last = math.min(map.first, address), math.max(map.last, address)
        run = index + 2
      end
    end
  end
  return map
end

local maps = setmetatable({}, { __mode = "k" })

---Returns `inside` (a set of addresses), the `first` and `last` of them, and `layers`: for each byte that
---a pixel has bits in, `addresses` and `fields` by pixel number, from 1 at the window's top left.
function bitmap.map(locate, window)
  local key = table.concat({ window.x, window.y, window.width, window.height }, ",")
  maps[locate] = maps[locate] or {}
  maps[locate][key] = maps[locate][key] or survey(locate, window)
  return maps[locate][key]
end

---The pen of pixel x, y, where `byte_at(address)` reads memory.
function bitmap.pen(locate, x, y, byte_at)
  local located, pen = { locate(x, y) }, 0
  for index = 1, #located, 2 do
    pen = pen | (byte_at(located[index]) >> located[index + 1] & 1) << index // 2
  end
  return pen
end

return bitmap
