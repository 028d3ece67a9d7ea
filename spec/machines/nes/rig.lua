-- The NES's sprites, from the writes to its memory and PPU.
local VIDEO, OAM = 0x10000, 0x20000

-- Mesen's values for the hardware colours in NUMBERS
local COLOURS = { 0x000000, 0xFFFFFF, 0xB53120, 0x4240FF, 0x0C9300, 0xEA9E22, 0x666666, 0xF36AFF, 0x48CDDE }
local NUMBERS = { [0x0F] = 1, [0x20] = 2, [0x16] = 3, [0x12] = 4, [0x1A] = 5, [0x27] = 6, [0x00] = 7 }
NUMBERS[0x24], NUMBERS[0x2C] = 8, 9

local model = { target = "nes", colours = COLOURS }

function model.writable()
  return { { 0x2003, 1 }, { 0x4014, 1 } }
end

function model.store(memory, address, value)
  if address == 0x2006 then
    memory.address = (memory.address << 8 | value) & 0x3FFF
  elseif address == 0x2007 then
    memory[VIDEO + memory.address], memory.address = value, memory.address + 1
  elseif address == 0x4014 then
    for offset = 0, 255 do
      memory[OAM + (memory[0x2003] + offset) % 256] = memory[value * 256 + offset]
    end
  else
    memory[address] = value
  end
end

function model.show(memory, plot, built)
  local control, palette = built.symbols.ps_ppu_control, built.banks.ship.extras[1]:bytes()
  local height = control & 0x20 > 0 and 16 or 8
  for entry = OAM, OAM + 255, 4 do
    local top, tile, attribute, left =
      memory[entry] + 1, memory[entry + 1], memory[entry + 2], memory[entry + 3]
    tile = height == 16 and (tile & 1) * 256 + (tile & 254) or (control & 8) * 32 + tile
    for y = 0, top < 240 and height - 1 or -1 do
      local line = attribute & 0x80 > 0 and height - 1 - y or y
      local row = VIDEO + (tile + line // 8) * 16 + line % 8
      for x = 0, 7 do
        local bit = attribute & 0x40 > 0 and x or 7 - x
        local value = memory[row] >> bit & 1 | (memory[row + 8] >> bit & 1) << 1
        if value > 0 then
          plot(left + x, top + y, COLOURS[NUMBERS[palette:byte((attribute & 3) * 4 + value + 1)]] or -1)
        end
      end
    end
  end
end

-- Line 0 has no sprites. The left column is masked unless the window begins elsewhere.
function model.view(case)
  local window = case.window or { x = 0, y = 0, width = 256, height = 240 }
  local masked, top = (window.x == 0 or window.x == 8) and 8 or 0, math.max(window.y, 1)
  local left = math.max(window.x, masked)
  return {
    x = masked,
    y = 0,
    screen = { width = 256 - masked, height = 240 },
    window = {
      x = left - masked,
      y = top,
      width = window.x + window.width - left,
      height = window.y + window.height - top,
    },
    piece = { width = 8, height = case.sprite_size and 16 or 8 },
  }
end

return require("spec.support.shadow_table").rig(model)
