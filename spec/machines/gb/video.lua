-- The Game Boy's picture from the writes to its memory, and programs to try on it.
local objects = require("spec.support.objects")
local program = require("spec.support.program")
local sweep = require("spec.support.sweep")

local video = { SCREEN = { x = 0, y = 0, width = 160, height = 144 } }

video.COLOURS = {
  gb = { 0xFFFFFF, 0xAAAAAA, 0x555555, 0x000000 },
  gbc = { 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00, 0x00FFFF, 0xFF00FF, 0x000000, 0x840000, 0x008400 },
}

local LCDC, DMA, BANK, OAM = 0xFF40, 0xFF46, 0xFF4F, 0xFE00
local SECOND_BANK, PALETTES = 0x10000, { [0xFF69] = 0x20000, [0xFF6B] = 0x20040 }

local function store(memory, address, value)
  if address == DMA then
    for offset = 0, 159 do
      memory[OAM + offset] = memory[value * 256 + offset]
    end
  elseif PALETTES[address] then
    memory[PALETTES[address] + (memory[address - 1] & 63)] = value
    memory[address - 1] = memory[address - 1] + (memory[address - 1] >> 7)
  else
    local banked = address >= 0x8000 and address < 0xA000 and rawget(memory, BANK) == 1
    memory[address + (banked and SECOND_BANK or 0)] = value
  end
end

-- `register` is the shade register of a Game Boy; a Game Boy Color has the palettes behind `port`.
local function paint(memory, target, cell, plot)
  local attribute, colours = cell.attribute, {}
  for value = 0, 3 do
    if target == "gb" then
      colours[value] = video.COLOURS.gb[(memory[cell.register] >> 2 * value & 3) + 1]
    else
      local address = PALETTES[cell.port] + (attribute & 7) * 8 + value * 2
      local word = memory[address] | memory[address + 1] << 8
      colours[value] = 0
      for channel = 0, 2 do
        local level = word >> 5 * channel & 31
        colours[value] = colours[value] << 8 | level << 3 | level >> 2
      end
    end
  end
  local pattern = 0x8000 + cell.tile * 16 + (target == "gbc" and attribute & 8 > 0 and SECOND_BANK or 0)
  for y = 0, cell.height - 1 do
    local row = pattern + 2 * (attribute & 0x40 > 0 and cell.height - 1 - y or y)
    for x = 0, 7 do
      local bit = attribute & 0x20 > 0 and x or 7 - x
      local value = memory[row] >> bit & 1 | (memory[row + 1] >> bit & 1) << 1
      if value > 0 or cell.solid then
        plot(cell.x + x, cell.y + y, colours[value])
      end
    end
  end
end

local function show_sprites(memory, target, plot)
  local height = memory[LCDC] & 4 > 0 and 16 or 8
  for entry = OAM, OAM + 159, 4 do
    local y, attribute = memory[entry] - 16, memory[entry + 3]
    if y > -16 then
      local cell = { x = memory[entry + 1] - 8, y = y, height = height, attribute = attribute, port = 0xFF6B }
      cell.tile, cell.register =
        memory[entry + 2] & (height == 16 and 254 or 255), 0xFF48 + (attribute >> 4 & 1)
      paint(memory, target, cell, plot)
    end
  end
end

-- Blank cells are left to the emulator's pictures, but for one.
local function show_map(memory, target, window, plot)
  local map = memory[LCDC] & 8 > 0 and 0x9C00 or 0x9800
  for y = window.y, window.y + window.height - 1, 8 do
    for x = window.x, window.x + window.width - 1, 8 do
      local address = map + y * 4 + x // 8
      local tile, attribute = memory[address], target == "gbc" and memory[address + SECOND_BANK] or 0
      if tile + attribute > 0 or x == window.x and y == window.y then
        local cell = { x = x, y = y, height = 8, tile = tile, attribute = attribute, solid = true }
        cell.register, cell.port = 0xFF47, 0xFF69
        paint(memory, target, cell, plot)
      end
    end
  end
end

---A plan for spec.support.program, with one sprite called `ship` unless `case.sprites` says.
function video.plan(case)
  local options =
    { target = case.target, mode = case.mode, draw = case.draw or "table", logical = case.logical }
  options.clip, options.sprite_size = case.window, case.sprite_size
  return {
    options = options,
    sprites = case.sprites or { { name = "ship", art = case.art, options = case.options } },
    colours = video.COLOURS[case.target],
    origin = 0x200,
    before = case.ram and ("ps_ram = %d"):format(case.ram),
    edit = case.edit,
  }
end

local function writable(symbols, window, is_map)
  local spans = { { symbols.ps_ram, symbols.ps_ram_size }, { 0xFFFF, 1 }, { is_map and BANK or DMA, 1 } }
  for y = window.y, is_map and window.y + window.height - 1 or -1, 8 do
    spans[#spans + 1] = { 0x9800 + y * 4 + window.x // 8, window.width // 8 }
  end
  return spans
end

---Every `every`th position of a sweep.
function video.positions(case, every)
  local all, some = sweep.positions(case.window or video.SCREEN, #case.art[1], #case.art, 8), {}
  for index = 1, #all, every do
    some[#some + 1] = all[index]
  end
  return some
end

---Sweeps `case.art`. `case.call(symbols, x, y)` may give another call in place of ship_draw.
function video.sweep(case)
  local built, window, is_map =
    program.load(video.plan(case)), case.window or video.SCREEN, case.mode == "tiles"
  local symbols, bank, turn = built.symbols, built.banks.ship, 0
  local function call(name)
    return { address = symbols[name], registers = { iff = turn % 2 } }
  end
  return objects.sweep {
    core = built.core,
    art = case.art,
    colours = video.COLOURS[case.target],
    window = window,
    screen = video.SCREEN,
    positions = case.positions or video.positions(case, case.every or 1),
    offset = case.offset,
    step = is_map and 8 // bank.phases_x or 1,
    step_y = is_map and 8 // bank.phases_y or 1,
    backdrop = is_map and 0xFFFFFF or nil,
    piece = not is_map and bank.hardware or nil,
    writable = writable(symbols, window, is_map),
    store = store,
    setup = { call("ps_init"), call("ship_load") },
    calls = function(x, y)
      turn = turn + 1
      local draw = case.call and case.call(symbols, x, y)
        or { address = symbols.ship_draw, registers = { hl = x, de = y, iff = turn % 2 } }
      return is_map and { call("ps_clear"), draw }
        or { call("ps_begin"), draw, call("ps_end"), call("ps_flush") }
    end,
    show = function(memory, plot)
      if is_map then
        show_map(memory, case.target, window, plot)
      else
        show_sprites(memory, case.target, plot)
      end
    end,
  }
end

return video
