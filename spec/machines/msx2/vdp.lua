-- The V9938 in SCREEN 5, from its data book: as much as the runtime uses. It raises on anything else.
local vdp = {}

local Vdp = {}
Vdp.__index = Vdp

local HMMV, HMMM, LMMM = 0xC, 0xD, 0x9
local LOGIC = {
  [0] = function(source)
    return source
  end,
  [2] = function(source, old)
    return source | old
  end,
  [3] = function(source, old)
    return source ~ old
  end,
  [8] = function(source, old)
    return source == 0 and old or source
  end,
}

---`polls` is for how many reads of its status a command runs. `written` lists each address that is stored to.
function vdp.new(polls)
  local vram = setmetatable({}, {
    __index = function(_, address)
      return address * 7 % 251
    end,
  })
  local self = { vram = vram, registers = {}, palette = {}, written = {}, polls = polls, busy = 0 }
  return setmetatable(self, Vdp)
end

function Vdp:store(address, value)
  assert(address >= 0 and address < 0x20000, "an address is outside video RAM")
  self.vram[address], self.written[#self.written + 1] = value, address
end

function Vdp:pixel(x, line)
  return self.vram[line * 128 + x // 2] >> (1 - x % 2) * 4 & 15
end

function Vdp:run_command(code)
  local registers, vram = self.registers, self.vram
  local function word(number)
    return registers[number] | registers[number + 1] << 8
  end
  local from_x, from_line, x, line, width, height = word(32), word(34), word(36), word(38), word(40), word(42)
  assert(width > 0 and height > 0 and registers[45] == 0, "a command has no size, or runs backwards")
  assert(math.max(x, from_x) + width <= 256, "a command crosses the end of a line")
  for row = 0, height - 1 do
    local from, to = (from_line + row) * 128, (line + row) * 128
    if code >> 4 == LMMM then
      for column = x, x + width - 1 do
        local address, shift = to + column // 2, (1 - column % 2) * 4
        local old = vram[address]
        local pen = LOGIC[code & 15](self:pixel(from_x + column - x, from_line + row), old >> shift & 15)
        self:store(address, old & ~(15 << shift) | pen << shift)
      end
    else
      assert(code >> 4 == HMMV or code >> 4 == HMMM, "the command is not modelled")
      for byte = 0, width // 2 - 1 do
        self:store(to + x // 2 + byte, code >> 4 == HMMV and registers[44] or vram[from + from_x // 2 + byte])
      end
    end
  end
  self.busy = self.polls
end

function Vdp:set(number, value)
  assert(self.busy == 0 or number < 32 and number ~= 2, "a register was written while a command ran")
  self.registers[number] = value
  if number == 46 and value ~= 0 then
    self:run_command(value)
  end
end

function Vdp:next_address(writing)
  assert(self.busy == 0, "video RAM was used while a command ran")
  assert(self.writing == writing, "the address was set for the other direction")
  self.address = self.address + 1
  return self.address - 1
end

function Vdp:output(port, value)
  local registers = self.registers
  if port == 0x98 then
    self:store(self:next_address(true), value)
  elseif port == 0x9A then
    assert(registers[16] == 0, "the palette was not begun at pen 0")
    table.insert(self.palette, value)
  elseif port == 0x9B then
    registers[17] = registers[17] + 1
    self:set(registers[17] - 1, value)
  elseif not self.latch then
    self.latch = assert(port == 0x99 and value, "not a port of the VDP")
  elseif value >= 0x80 then
    self:set(value & 0x3F, self.latch)
    self.latch = nil
  else
    self.address = registers[14] << 14 | (value & 0x3F) << 8 | self.latch
    self.writing, self.latch = value >= 0x40, nil
  end
end

function Vdp:input(port)
  if port == 0x98 then
    return self.vram[self:next_address(false)]
  elseif self.registers[15] == 0 then
    self.frame_waits = (self.frame_waits or 0) + 1
    return 0x80
  end
  assert(port == 0x99 and self.registers[15] == 2, "that status is not modelled")
  local running = self.busy > 0
  self.busy = math.max(0, self.busy - 1)
  return running and 0x8D or 0x8C
end

return vdp
