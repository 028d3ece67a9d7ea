-- Counts the cycles of a call by following its source. Each run of instructions becomes a Lua function the first
-- time that it is reached. Pixels read as zero: they never steer a renderer.
local compat = require("phaseshift.compat")
local cpus = require("phaseshift.cpu")

local stepper = {}

---A module of phaseshift.cpu that can be followed. In its Lua text `$name` is a register, `M` memory, `t` the cycles so far, and
---`AND[a * 256 + b]` the bits that two bytes share. `fixed` holds the addresses that a write must leave alone.
---@class phaseshift.TimedCpu: phaseshift.Instructions
---@field registers string their names, between spaces
---@field bulk fun(size: integer): integer what matters to its times of the size of a run of pixel data
---@field load? fun(statement: phaseshift.Statement, layout: phaseshift.SourceLayout, memory: integer[]) stores its operand
---@field translate fun(statement: phaseshift.Statement, layout: phaseshift.SourceLayout, timing: table): string?, boolean? Lua text, and whether it always leaves
---@field enter fun(state: phaseshift.Stepper, x: integer, y: integer, frame: integer) sets up a call that returns to address 0

---@class phaseshift.Stepper
---@field cpu phaseshift.TimedCpu
---@field timing table the machine's
---@field registers table
---@field memory integer[]
---@field fixed table<integer, boolean>
---@field runtime phaseshift.SourceLayout
---@field bank phaseshift.SourceLayout
---@field blocks table<integer, function>
local Stepper = {}
Stepper.__index = Stepper

local MOST_STEPS = 1e8

local AND = setmetatable({}, {
  __index = function(known, pair)
    local left, right, result, bit = math.floor(pair / 256), pair % 256, 0, 1
    while right > 0 do
      result = result + left % 2 * (right % 2) * bit
      left, right, bit = math.floor(left / 2), math.floor(right / 2), bit * 2
    end
    known[pair] = result
    return result
  end,
})

---@param self phaseshift.Stepper
---@param layout phaseshift.SourceLayout
---@param fixed? boolean
local function store(self, layout, fixed)
  for _, item in ipairs(layout.data) do
    local value = assert(layout:value_of(item.value), item.value)
    for index = 1, item.size do
      local address = item.address + (layout.cpu.big_endian and item.size - index or index - 1)
      -- The top byte keeps any excess, so that a bank may be larger than the CPU's memory.
      self.memory[address] = index == item.size and value >= 0 and value or value % 256
      self.fixed[address], value = fixed, math.floor(value / 256)
    end
  end
  for _, statement in pairs(self.cpu.load and layout.statements or {}) do
    self.cpu.load(statement, layout, self.memory)
  end
end

---@param machine phaseshift.Machine
---@param runtime phaseshift.SourceLayout
---@return phaseshift.Stepper
function stepper.new(machine, runtime)
  local cpu = cpus.instructions(machine.cpu)
  local self = { cpu = cpu, timing = machine.timing or {}, runtime = runtime, bank = runtime }
  self.registers, self.memory, self.fixed, self.blocks = {}, {}, {}, {}
  for name in cpu.registers:gmatch("%S+") do
    self.registers[name] = 0
  end
  store(setmetatable(self, Stepper), runtime)
  self:call("ps_init", 0, 0, 0)
  return self
end

---Puts a bank in the place of the last one.
---@param bank phaseshift.SourceLayout
function Stepper:load(bank)
  for address in pairs(self.bank ~= self.runtime and self.bank.statements or {}) do
    self.blocks[address] = nil
  end
  self.bank = bank
  store(self, bank, true)
end

---@param self phaseshift.Stepper
---@param first integer
---@return function block which returns the next address and its own cycles
local function translate(self, first)
  local layout = self.runtime.statements[first] and self.runtime or self.bank
  local lines, address, leaves = {}, first, nil
  while not leaves do
    local statement, text = layout.statements[address], nil
    if statement then
      text, leaves = self.cpu.translate(statement, layout, self.timing)
      address = address + statement.size
    end
    if not text then
      local what = statement and statement.mnemonic .. " " .. statement.operands or "data"
      text, leaves = ("error(%q, 0)"):format("no time is known for " .. what), true
    end
    lines[#lines + 1] = "do " .. text .. " end"
  end
  local source = "local R, M, fixed, AND, floor = ... return function() local t = 0\n"
    .. table.concat(lines, "\n"):gsub("%$", "R.")
    .. " end"
  local block =
    assert(compat.load(source, "=steps"))(self.registers, self.memory, self.fixed, AND, math.floor)
  self.blocks[first] = block
  return block
end

---@param label string
---@param x integer
---@param y integer
---@param frame integer
---@return integer cycles from entry through the return
---@return integer way a hash of the branches taken
function Stepper:call(label, x, y, frame)
  self.cpu.enter(self, x, y, frame)
  local address, blocks, total, way = self.bank:value_of(label), self.blocks, 0, 0
  for _ = 1, MOST_STEPS do
    local cycles
    address, cycles = (blocks[address] or translate(self, address --[[@as integer]]))()
    total, way = total + cycles, (way * 8191 + address) % 68719476731
    if address == 0 then
      return total, way
    end
  end
  error(label .. " does not return", 0)
end

return stepper
