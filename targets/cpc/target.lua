local binary = require("phaseshift.binary")

local ONE_BIT = { { 7 }, { 6 }, { 5 }, { 4 }, { 3 }, { 2 }, { 1 }, { 0 } }
local TWO_BITS = { { 7, 3 }, { 6, 2 }, { 5, 1 }, { 4, 0 } }
local FOUR_BITS = { { 7, 3, 5, 1 }, { 6, 2, 4, 0 } }
local PIXEL_BITS = { [0] = FOUR_BITS, TWO_BITS, ONE_BIT }

local PIXEL_SHAPES = { [0] = { 2, 1 }, [2] = { 1, 2 } }
local TILE_KINDS = { tile = true, fast_tile = true }

-- The Gate Array's byte for each of the firmware's colours.
local GATE_ARRAY = "\84\68\85\92\88\93\76\69\77\86\70\87\94\64\95\78\71\79\82\66\83\90\89\91\74\67\75"

---The firmware numbers a colour 9 * green + 3 * red + blue, with each channel off, half or full.
---@param half integer
---@return integer[]
local function colours(half)
  local levels, list = { 0, half, 0xFF }, {}
  for _, green in ipairs(levels) do
    for _, red in ipairs(levels) do
      for _, blue in ipairs(levels) do
        list[#list + 1] = red * 0x10000 + green * 0x100 + blue
      end
    end
  end
  return list
end

local encode = binary.each(function(pen)
  return GATE_ARRAY:sub(pen.number + 1, pen.number + 1)
end)

---Line Y begins at `address + Y % 8 * $800 + floor(Y / 8) * columns`, and $3800 further on from line `gap`,
---where the CRTC runs into the next 16K.
local STANDARD = { name = "", columns = 80, height = 200, address = 0xC000 }
local OVERSCAN = { name = "overscan", columns = 96, height = 264, address = 0x8200, gap = 128 }

---@param frame table
---@param number integer the Gate Array's mode
---@return phaseshift.Target
local function mode(frame, number)
  local pixel_bits = PIXEL_BITS[number]
  return {
    mode = frame.name .. number,
    layout = { pixel_bits = pixel_bits },
    screen = {
      width = frame.columns * #pixel_bits,
      height = frame.height,
      columns = frame.columns,
      address = frame.address,
      gap = frame.gap,
      mode = number,
      pixel = PIXEL_SHAPES[number],
      logical_step = number == 2 and 4 or 2,
    },
    memory = frame.address,
  }
end

---A tile is a stamp of one phase, with its lines in Gray-code order.
---@param machine phaseshift.Machine
---@param options table
local function configure(machine, options)
  local kinds, tile_kinds = options.draw or {}, 0
  for _, kind in ipairs(kinds) do
    tile_kinds = tile_kinds + (TILE_KINDS[kind] and 1 or 0)
  end
  if tile_kinds == 0 then
    return
  elseif tile_kinds == #kinds then
    options.blend = options.blend or { "stamp" }
    machine.blends, machine.phases, machine.phases_fixed = { "stamp" }, 1, false
    machine.layout.mask, machine.layout.row_order = "none", "gray"
    return
  end
  options.blend = options.blend or { "mask" }
  if not require("phaseshift.tables").find(options.blend, "stamp") then
    table.insert(options.blend, "stamp")
  end
end

---@type phaseshift.Target
return {
  name = "cpc",
  title = "Amstrad CPC",
  cpu = "z80",
  colours = { fixed = colours(0x80), alternatives = { colours(0x7F), colours(0x60) }, encode = encode },
  phases_fixed = true,
  options = { "behind", "logical" },
  configure = configure,
  timing = { unit = "us", frame = 312 * 64 },
  draws = {
    table = "cpc/table",
    compact = "cpc/compiled",
    align2 = "cpc/compiled",
    align4 = "cpc/compiled",
    fast = "cpc/compiled",
    tile = "cpc/tile",
    fast_tile = "cpc/tile",
  },
  gallery = "cpc/gallery",
  modes = { mode(STANDARD, 1), mode(STANDARD, 0), mode(STANDARD, 2), mode(OVERSCAN, 0), mode(OVERSCAN, 1) },
}
