-- The gallery's background: a dotted grid and, with --behind, posts that stand in front of the sprites.
local pattern = require("phaseshift.resources").module("common/pattern")

local scenery = {}

local TILE_COLUMNS = 8

---The darkest pen, and the darkest of another colour.
---@param palette phaseshift.Pen[]
---@return integer paper
---@return integer ink
local function pens_of(palette)
  local function darkest(except)
    local best, least
    for position, pen in ipairs(palette) do
      local red, green, blue = pen.number % 2, math.floor(pen.number / 2) % 2, math.floor(pen.number / 4)
      local brightness = blue + 2 * red + 4 * green
      if pen.number ~= except and not (least and least <= brightness) then
        best, least = position - 1, brightness
      end
    end
    return best
  end
  local paper = darkest()
  return paper, darkest(palette[paper + 1].number) or paper
end

---Eight cells, side by side, which repeat over the screen.
---@param pixel_bits integer[][]
---@param pen_at fun(x: integer, y: integer): integer
---@return string
local function tile(pixel_bits, pen_at)
  local bytes = {}
  for offset = 0, TILE_COLUMNS * 8 - 1 do
    bytes[offset + 1] = pattern.byte(pixel_bits, math.floor(offset / 8), function(x)
      return pen_at(x, offset % 8)
    end)
  end
  return table.concat(bytes)
end

---@param job phaseshift.Job
---@return string screen a tile of the background
---@return string foreground a tile of the mask for ps_set_foreground
function scenery.tiles(job)
  local pixel_bits, palette = job.machine.layout.pixel_bits, job.shared.palette
  local paper, ink = pens_of(palette)
  local function on_post(x)
    return job.options.behind and x >= #pixel_bits and x < 2 * #pixel_bits
  end
  local screen = tile(pixel_bits, function(x, y)
    return (on_post(x) or y == 0 and x % 4 == 0 or y == 4 and x % 8 == 0) and ink or paper
  end)
  return screen, tile(pixel_bits, function(x)
    return on_post(x) and #palette - 1 or 0
  end)
end

return scenery
