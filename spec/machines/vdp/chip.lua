-- A TMS9918 and a Sega VDP, written from their manuals: what port writes do to them, and the picture that results.
local emulator = require("spec.support.emulator")

local chip = { VRAM = 0x10000, CRAM = 0x20000, REGISTERS = 0x30000 }

local VRAM, CRAM, REGISTERS = chip.VRAM, chip.CRAM, chip.REGISTERS

chip.MACHINES = {
  sms = { data = 0xBE, gap = 27, width = 256, height = 192, x = 0, y = 0, cell = 2 },
  gg = { data = 0xBE, gap = 27, width = 160, height = 144, x = 48, y = 24, cell = 2 },
  msx1 = { data = 0x98, gap = 29, width = 256, height = 192, x = 0, y = 0, cell = 1, timing = "msx" },
}

---A core's `hooks`, with the Sega VDP's line counter added. It steps at each read, and `line` is its last value.
function chip.with_line_counter(hooks)
  local counter = { line = 0, output = hooks.output }
  function counter.input(port)
    if port & 255 == 0x7E then
      counter.line = (counter.line + 1) % 256
      return counter.line
    end
    return hooks.input and hooks.input(port) or 0xFF
  end
  return counter
end

---Adds a call's port writes to its `addresses` and `values`. Each call must set its own address.
function chip.log_ports(target, result)
  local machine, low, address, last = chip.MACHINES[target], nil, nil, -math.huge
  local function write(at, value)
    result.addresses[#result.addresses + 1], result.values[#result.values + 1] = at, value
  end
  for _, access in ipairs(result.ports) do
    local port, value = access.port & 255, access.value
    assert(access.iff == 0, "the VDP was written with interrupts on")
    assert(access.cycle - last >= machine.gap, "the VDP was written too fast")
    if port == machine.data then
      write(assert(not low and address, "data came before its address"), value)
      address, last = address + 1, access.cycle
    elseif port ~= machine.data + 1 then
      error(("a write to port $%02X"):format(port))
    elseif not low then
      low = value
    elseif value >> 6 == 2 then
      write(REGISTERS + (value & 63), low)
      low, address = nil, nil
    else
      low, address = nil, assert(({ VRAM, nil, CRAM })[value >> 6]) + ((value & 63) << 8 | low)
    end
  end
  assert(not low, "a command was left half written")
  return result
end

local function sega_colour(memory, target, pen)
  if target == "sms" then
    local byte = memory[CRAM + pen]
    return ((byte & 3) << 16 | (byte >> 2 & 3) << 8 | byte >> 4 & 3) * 0x55
  end
  local low, high = memory[CRAM + 2 * pen], memory[CRAM + 2 * pen + 1]
  return ((low & 15) << 16 | (low >> 4) << 8 | high & 15) * 0x11
end

local function sega_pen(memory, address, x)
  local pen = 0
  for plane = 0, 3 do
    pen = pen | (memory[VRAM + address + plane] >> 7 - x & 1) << plane
  end
  return pen
end

local function line_of(y)
  return y >= 224 and y - 255 or y + 1
end

local function sega_sprites(memory, target, plot)
  local machine, sprites = chip.MACHINES[target], VRAM + (memory[REGISTERS + 5] & 0x7E) * 128
  local height = memory[REGISTERS + 1] & 2 > 0 and 16 or 8
  for entry = 0, 63 do
    local y, x, tile =
      memory[sprites + entry], memory[sprites + 128 + 2 * entry], memory[sprites + 129 + 2 * entry]
    if y == 208 then
      return entry
    end
    local pattern = (memory[REGISTERS + 6] & 4) * 2048 + (height == 16 and tile & 254 or tile) * 32
    for index = 0, 8 * height - 1 do
      local pen = sega_pen(memory, pattern + index // 8 * 4, index % 8)
      if pen > 0 and (x + index % 8 >= 8 or memory[REGISTERS] & 0x20 == 0) then
        plot(
          x + index % 8 - machine.x,
          line_of(y) + index // 8 - machine.y,
          sega_colour(memory, target, 16 + pen)
        )
      end
    end
  end
  return 64
end

local function tms_sprites(memory, _, plot)
  local sprites, side = VRAM + memory[REGISTERS + 5] * 128, memory[REGISTERS + 1] & 2 > 0 and 16 or 8
  for entry = 0, 31 do
    local at = sprites + 4 * entry
    local y, x, tile, colour = memory[at], memory[at + 1], memory[at + 2], memory[at + 3]
    if y == 208 then
      return entry
    end
    local pattern = VRAM + memory[REGISTERS + 6] * 2048 + (side == 16 and tile & 252 or tile) * 8
    for index = 0, colour & 15 > 0 and side * side - 1 or -1 do
      local across, down = index % side, index // side
      if memory[pattern + across // 8 * 16 + down] >> 7 - across % 8 & 1 > 0 then
        plot(x - (colour >> 7) * 32 + across, line_of(y) + down, emulator.palette("msx1")[colour & 15])
      end
    end
  end
  return 32
end

---Plots the sprites, with no limit on a line, and returns how many entries are in use.
function chip.show_sprites(memory, target, plot)
  return (target == "msx1" and tms_sprites or sega_sprites)(memory, target, plot)
end

---The address of the cell that is shown at a pixel of the screen.
function chip.cell_address(memory, target, x, y)
  local machine = chip.MACHINES[target]
  local map = (memory[REGISTERS + 2] & (target == "msx1" and 15 or 14)) * 1024
  return VRAM + map + ((y + machine.y) // 8 * 32 + (x + machine.x) // 8) * machine.cell
end

local function cell_colour(memory, target, address, x, y)
  if target == "msx1" then
    local row = VRAM + y // 64 * 2048 + memory[address] * 8 + y % 8
    local colour = memory[row + 0x2000] >> 4 * (memory[row] >> 7 - x % 8 & 1) & 15
    return emulator.palette("msx1")[colour > 0 and colour or memory[REGISTERS + 7] & 15]
  end
  local cell = memory[address] | memory[address + 1] << 8
  local across, down = (cell & 0x200 > 0 and ~x or x) % 8, (cell & 0x400 > 0 and ~y or y) % 8
  return sega_colour(
    memory,
    target,
    (cell >> 7 & 16) + sega_pen(memory, (cell & 511) * 32 + down * 4, across)
  )
end

---Plots the cells that are not blank, and the first, and then blanks them.
function chip.take_map(memory, target, plot)
  local machine = chip.MACHINES[target]
  for top = 0, machine.height - 1, 8 do
    local address = chip.cell_address(memory, target, 0, top)
    for left = 0, machine.width - 1, 8 do
      local last = address + machine.cell - 1
      if memory[address] + memory[last] > 0 or left + top == 0 then
        for index = 0, 63 do
          local x, y = left + index % 8, top + index // 8
          plot(x, y, cell_colour(memory, target, address, x, y))
        end
        memory[address], memory[last] = 0, 0
      end
      address = last + 1
    end
  end
end

return chip
