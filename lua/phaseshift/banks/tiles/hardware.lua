-- From the `tiles` of a machine's description and the options to the pieces that a job is cut into.
local colour = require("phaseshift.colour")
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")

local hardware = {}

---PS_TILE_CLEAR and PS_TILE_NO_PEN
hardware.CLEAR, hardware.NO_PEN = 63, 255

---What a target says of its tiles or hardware sprites; docs/tiles.md explains each field.
---@class phaseshift.TileDescription
---@field count? integer this and the next two are needed, in the target or in its mode
---@field bits? integer
---@field encoding? "interleaved"|"planar"|"packed"|"row_colours"
---@field sizes? integer[][]
---@field pixel_width? integer
---@field pattern_size? integer
---@field first? integer
---@field sprites? integer
---@field per_line? integer
---@field attributes? { flip_x: integer?, flip_y: integer?, palette: integer?, high_tile: integer? }
---@field palettes? { count: integer, light_first: boolean?, encode: (fun(colours: phaseshift.Pen[]): string)? }
---@field backdrop? integer
---@field layers? { own: integer, shared: integer[]? }

---@class phaseshift.Target
---@field tiles? phaseshift.TileDescription

---The description with every default filled in. The C core reads the same table.
---@class phaseshift.TileHardware
---@field width integer of a piece, in the art's pixels
---@field height integer
---@field pixel_width integer
---@field bits integer
---@field encoding string
---@field pattern_size integer
---@field palette_size integer colours in a palette, not counting a sprite's clear
---@field step integer tile numbers that a piece takes
---@field count integer
---@field first integer
---@field is_map boolean
---@field has_attributes boolean
---@field flip_x integer
---@field flip_y integer
---@field high_tile integer
---@field backdrop integer the backdrop's hardware colour, where a row has two colours; else 0
---@field sprites integer
---@field per_line integer

---@param job phaseshift.Job
---@param sizes integer[][]
---@return integer[] size
local function piece_size(job, sizes)
  local wanted, names = job.options.sprite_size, {}
  for index, size in ipairs(sizes) do
    if not wanted or wanted.width == size[1] and wanted.height == size[2] then
      return size
    end
    names[index] = ("%dx%d"):format(size[1], size[2])
  end
  return diagnostic.usage(
    ("--sprite-size must be %s on %s"):format(table.concat(names, " or "), job.machine.description)
  )
end

---@param job phaseshift.Job
---@return phaseshift.TileHardware
local function settle(job)
  local machine = job.machine
  local tiles = machine.tiles or diagnostic.usage("a target of this kind needs a table of `tiles`")
  local size = piece_size(job, tiles.sizes or { { 8, 8 } })
  local width, height = size[1], size[2]
  local is_map, attributes = machine.kind == "tiles", tiles.attributes or {}
  local pixel_bits = tiles.encoding == "row_colours" and 2 or tiles.bits or 0
  local backdrop = tiles.encoding == "row_colours" and (job.options.backdrop or tiles.backdrop)
  ---@type phaseshift.TileHardware
  local self = {
    width = width,
    height = height,
    pixel_width = tiles.pixel_width or 1,
    bits = tiles.bits,
    encoding = tiles.encoding,
    pattern_size = tiles.pattern_size or math.floor(width * height * pixel_bits / 8),
    step = tiles.encoding == "packed" and 1 or math.floor(width * height / 64),
    palette_size = math.floor(2 ^ (tiles.bits or 0)) - (is_map and 0 or 1),
    count = tiles.count,
    first = tiles.first or is_map and 1 or 0,
    is_map = is_map,
    has_attributes = not is_map or tiles.attributes ~= nil,
    flip_x = attributes.flip_x or 0,
    flip_y = attributes.flip_y or 0,
    high_tile = attributes.high_tile or 0,
    backdrop = backdrop and colour.snap(backdrop, machine).number or 0,
    sprites = tiles.sprites or 0,
    per_line = tiles.per_line or tiles.sprites or 0,
  }
  local read, valid = pcall(core.tile_format_is_valid, self)
  if not (read and valid and type(self.count) == "number") then
    diagnostic.usage(
      ("the tiles of %s are not valid: %s"):format(
        machine.description,
        read and "the fields disagree" or valid
      )
    )
  elseif is_map and (job.window.y % height ~= 0 or job.window.height % height ~= 0) then
    diagnostic.usage(("--clip needs Y and H to be multiples of %d on %s"):format(height, machine.description))
  end
  return self
end

---@param job phaseshift.Job
---@return phaseshift.TileHardware
function hardware.of(job)
  job.cache.tile_hardware = job.cache.tile_hardware or settle(job)
  return job.cache.tile_hardware
end

---@param job phaseshift.Job
---@return integer across
---@return integer down
function hardware.phases(job)
  local self, across = hardware.of(job), job.phases or 1
  local down = job.options.phases_y or across
  if self.height % down ~= 0 then
    diagnostic.usage(("--phases-y must be a power of two up to %d"):format(self.height))
  end
  return across, down
end

---The number of the first tile.
---@param job phaseshift.Job
---@return integer
function hardware.base(job)
  local self = hardware.of(job)
  local base = job.options.tile_base or self.first
  local least, most = self.is_map and 1 or 0, self.count - self.step
  if base < least or base > most or base % self.step ~= 0 then
    diagnostic.usage(
      ("--tile-base must be %sfrom %d to %d on %s"):format(
        self.step > 1 and ("a multiple of %d "):format(self.step) or "",
        least,
        most,
        job.machine.description
      ),
      base < least and "tile 0 is the blank one" or nil
    )
  end
  return base
end

return hardware
