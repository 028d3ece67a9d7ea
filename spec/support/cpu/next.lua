-- As much of a Spectrum Next as phaseshift's programs use, around libz80ex: the MMU, some NextRegs, Layer 2 and a few
-- Z80N opcodes. It follows the public specification, and raises at anything that it does not model.
local cpu = require("spec.support.cpu")

local model = {}

local Next = {}
Next.__index = Next

local PAGE, RAM_PAGES, ROM, LINES = 0x2000, 96, 0xFF, 312
local SELECT, ACCESS, LAYER_2, KEMPSTON = 0x243B, 0x253B, 0x123B, 0x1F
-- Bits of Layer 2's port.
local WRITES, SHOWN, SHADOW, OFFSET, THIRD = 0x01, 0x02, 0x08, 0x10, 0xC0
local LEVELS = { [0] = 0x00, 0x24, 0x49, 0x6D, 0x92, 0xB6, 0xDB, 0xFF }

---The MMU after a reset. The ROM is two pages of zeros above the RAM.
model.slots = { [0] = ROM, ROM, 10, 11, 4, 5, 0, 1 }

-- Each register that is modelled: its value after a reset, and the bits of it that a program may change.
local REGISTERS = {
  [0x07] = { 0, 0x03 },
  [0x12] = { 8, 0x7F },
  [0x13] = { 11, 0x7F },
  [0x14] = { 0xE3, 0xFF },
  [0x40] = { 0, 0xFF },
  [0x43] = { 0, 0x10 },
  [0x44] = { 0, 0xFF },
  [0x4A] = { 0xE3, 0xFF },
  [0x68] = { 0, 0x80 },
  [0x69] = { 0, 0x80 },
}
for slot = 0, 7 do
  REGISTERS[0x50 + slot] = { model.slots[slot], 0xFF }
end

-- The documented opcodes of a plain Z80 that follow ED.
local PLAIN = {}
for opcode in
  ([[40 41 42 43 44 45 46 47 48 49 4a 4b 4d 4f 50 51 52 53 56 57 58 59 5a 5b 5e 5f 60 61 62 63 67 68 69 6a 6b 6f 72 73
    78 79 7a 7b a0 a1 a2 a3 a8 a9 aa ab b0 b1 b2 b3 b8 b9 ba bb]]):gmatch("%x+")
do
  PLAIN[tonumber(opcode, 16)] = true
end

local function refuse(what, number)
  error(("the model of the Next has no %s $%02X"):format(what, number), 0)
end

local function operand(z80)
  local pc = z80:get("pc")
  z80:set("pc", pc + 1)
  return z80:read(pc)
end

local function accumulator(z80)
  return z80:get("af") >> 8
end

-- Sources differ on the carry after these sums, so it is inverted: code that relies on it goes wrong.
local function adder(pair, cycles, amount)
  return function(z80)
    z80:set(pair, z80:get(pair) + amount(z80))
    z80:set("af", z80:get("af") ~ 1)
    return cycles
  end
end

local function word_operand(z80)
  return operand(z80) | operand(z80) << 8
end

local function copy_unless_a(z80)
  local hl, de, bc = z80:get("hl"), z80:get("de"), z80:get("bc")
  local byte = z80:read(hl)
  if byte ~= accumulator(z80) then
    z80:write(de, byte)
  end
  z80:set("hl", hl + 1)
  z80:set("de", de + 1)
  z80:set("bc", bc - 1)
  return 16
end

-- Each does its work and returns its T-states.
local Z80N = {
  [0x30] = function(z80)
    z80:set("de", (z80:get("de") >> 8) * (z80:get("de") & 255))
    return 8
  end,
  [0x32] = adder("de", 8, accumulator),
  [0x34] = adder("hl", 16, word_operand),
  [0x35] = adder("de", 16, word_operand),
  [0x91] = function(z80, machine)
    machine:write(operand(z80), operand(z80))
    return 20
  end,
  [0x92] = function(z80, machine)
    machine:write(operand(z80), accumulator(z80))
    return 17
  end,
  [0xA4] = copy_unless_a,
  [0xB4] = function(z80)
    copy_unless_a(z80)
    if z80:get("bc") == 0 then
      return 16
    end
    z80:set("pc", z80:get("pc") - 2)
    return 21
  end,
}

-- Nine bits from eight: the lowest bit of blue is the OR of its other two.
local function widen(colour)
  return colour << 1 | (colour & 3 ~= 0 and 1 or 0)
end

function Next:write_palette(value)
  local registers = self.registers
  assert(registers[0x43] == 0x10, "the model of the Next has only Layer 2's first palette")
  if self.first_half then
    self.palette[registers[0x40]] = self.first_half << 1 | value & 1
    assert(value < 2, "the model of the Next has no colours with priority")
    registers[0x40], self.first_half = registers[0x40] + 1 & 255, nil
  else
    self.first_half = value
  end
end

-- Layer 2's port can take the writes to the first 16K away from the MMU.
function Next:map(slot)
  local value, mapping, written = self.registers[0x50 + slot], self.mapping, nil
  local page = value < RAM_PAGES and value or value == ROM and slot < 2 and RAM_PAGES + slot
  if slot < 2 and mapping & WRITES ~= 0 then
    local bank = self.registers[mapping & SHADOW ~= 0 and 0x13 or 0x12] + (mapping >> 6) + self.bank_offset
    written = bank * 2 < RAM_PAGES and bank * 2 + slot or refuse("bank", bank)
  end
  self.core.z80:map(slot, page or refuse("page", value), written)
end

-- Neither the mapping of reads nor that of all 48K is modelled.
function Next:write_layer_2(value)
  if value & ~7 == OFFSET then
    self.bank_offset = value & 7
  elseif value & ~(WRITES | SHOWN | SHADOW | THIRD) ~= 0 or value & THIRD == THIRD then
    refuse("port $123B of", value)
  else
    self.mapping, self.registers[0x69] = value & ~SHOWN, (value & SHOWN) << 6
  end
  self:map(0)
  self:map(1)
end

---Writes a NextReg.
function Next:write(register, value)
  local known = REGISTERS[register] or refuse("NextReg", register)
  if value & ~known[2] ~= 0 then
    refuse(("NextReg $%02X of"):format(register), value)
  end
  self.registers[register] = value
  if register >= 0x50 and register <= 0x57 then
    self:map(register - 0x50)
  elseif register == 0x12 or register == 0x13 then
    self:map(0)
    self:map(1)
  elseif register == 0x44 then
    self:write_palette(value)
  elseif register == 0x40 or register == 0x43 then
    self.first_half = nil
  end
end

-- The beam has no clock: it moves down a line whenever it is asked for.
function Next:read(register)
  if register == 0x1F then
    self.line = (self.line + 1) % LINES
    if self.line == 0 and self.on_frame then
      self.on_frame()
    end
    return self.line & 255
  end
  return register ~= 0x44 and self.registers[register] or refuse("readable NextReg", register)
end

function Next:input(port)
  if port == SELECT then
    return self.selected
  elseif port == ACCESS then
    return self:read(self.selected)
  elseif port == LAYER_2 then
    return self.mapping | self.registers[0x69] >> 6
  elseif port & 255 == KEMPSTON then
    return self.held.joystick or 0
  elseif port & 255 ~= 0xFE then
    refuse("input port", port)
  end
  return 255 ~ (self.held[port >> 8] or 0)
end

function Next:output(port, value)
  if port == SELECT then
    self.selected = value
  elseif port == ACCESS then
    self:write(self.selected, value)
  elseif port == LAYER_2 then
    self:write_layer_2(value)
  else
    refuse("output port", port)
  end
end

---The physical address of what the Z80 sees at `address` after a reset.
function model.physical(address)
  return model.slots[address // PAGE] * PAGE + address % PAGE
end

---Puts bytes where the Z80 sees `address` after a reset.
function Next:poke(address, bytes)
  for offset = 0, #bytes - 1, PAGE do
    local split = math.min(PAGE - address % PAGE, #bytes - offset)
    self.core:poke(model.physical(address + offset), bytes:sub(offset + 1, offset + split))
    if offset + split < #bytes then
      self.core:poke(model.physical(address + offset + split), bytes:sub(offset + split + 1, offset + PAGE))
    end
  end
end

---Layer 2 as 256x192 pixels of blue, green, red and a spare byte.
function Next:picture()
  local registers, pens = self.registers, {}
  assert(registers[0x69] == 0x80, "Layer 2 is off")
  for pen = 0, 255 do
    local colour = self.palette[pen]
    if colour >> 1 == registers[0x14] then
      -- Where the ULA shows through, the picture has a colour that it can have nowhere else.
      colour = registers[0x68] == 0x80 and widen(registers[0x4A])
    end
    pens[string.char(pen)] = colour
        and string.char(LEVELS[colour & 7], LEVELS[colour >> 3 & 7], LEVELS[colour >> 6], 0)
      or "\1\1\1\0"
  end
  return (self.core:peek(registers[0x12] * 2 * PAGE, 256 * 192):gsub(".", pens))
end

---A Next after a reset. `core` is a spec.support.cpu core with physical addresses, and `registers` has the NextRegs.
function model.new(stack)
  local self = setmetatable({ registers = {}, palette = {}, held = {}, selected = 0, line = 0 }, Next)
  self.mapping, self.bank_offset = 0, 0
  local hooks = {}
  function hooks.input(port)
    return self:input(port)
  end
  function hooks.output(port, value)
    self:output(port, value)
  end
  function hooks.extended(opcode)
    if not PLAIN[opcode] then
      return (Z80N[opcode] or refuse("opcode ED", opcode))(self.core.z80, self)
    end
  end
  self.core = cpu.new { cpu = "z80", pages = RAM_PAGES + 2, hooks = hooks, stack = stack }
  for register, known in pairs(REGISTERS) do
    self.registers[register] = known[1]
  end
  for slot = 0, 7 do
    self:write(0x50 + slot, model.slots[slot])
  end
  for pen = 0, 255 do
    self.palette[pen] = widen(pen)
  end
  return self
end

return model
