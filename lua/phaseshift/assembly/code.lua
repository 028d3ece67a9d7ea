-- Lines of assembly that know their size and their time, such as a bank's entries.
local layout = require("phaseshift.assembly.layout")

local code = {}

---@class phaseshift.Code
---@field size integer
---@field private request phaseshift.LayoutRequest
---@field private texts string[]
---@field private elsewhere integer
---@field private laid_out phaseshift.SourceLayout?
local Code = {}
Code.__index = Code

---For each CPU, the size of each line that has been seen, with its labels and numbers as 0.
local sizes = {}

---@param machine phaseshift.Machine with a Z80 or a 6502
---@param zero_page? table<string, boolean> the names that are there
---@return phaseshift.Code
function code.new(machine, zero_page)
  sizes[machine.cpu] = sizes[machine.cpu] or {}
  local request = { cpu = machine.cpu, timing = machine.timing, zero_page = zero_page }
  return setmetatable({ request = request, size = 0, texts = {}, elsewhere = 0 }, Code)
end

---@param text string with further arguments, a format for them
function Code:add(text, ...)
  local request, lines = self.request, select("#", ...) > 0 and text:format(...) or text
  local known, short = sizes[request.cpu], request.zero_page
  local shapes = lines:gsub("%f[%w_]%a*[%d_][%w_]*", short and function(name)
    return short[name] and name or "0"
  end or "0")
  for shape in shapes:gmatch("[^\n]+") do
    known[shape] = known[shape] or layout.of(request, function(out)
      out:line(shape)
    end).size
    self.size = self.size + known[shape]
  end
  self.texts[#self.texts + 1], self.laid_out = lines, nil
end

---Counts cycles that these lines do not show, such as those of a routine that they call.
---@param cycles integer
function Code:spend(cycles)
  self.elsewhere = self.elsewhere + cycles
end

---@param out phaseshift.Reader
function Code:emit(out)
  out:code(table.concat(self.texts, "\n"))
end

---The time to a return, a jump to somewhere else or the end, with no branch taken.
---@param label? string where to begin, if not at the start
---@return integer cycles
---@return boolean returns whether a return ended it
function Code:cycles(label)
  self.laid_out = self.laid_out or layout.of(self.request, function(out)
    self:emit(out)
  end)
  local cycles, returns = self.laid_out:trace(label)
  return cycles + self.elsewhere, returns
end

---@param machine phaseshift.Machine
---@param text string
---@return integer cycles of the way through it
function code.cycles(machine, text)
  local alone = code.new(machine)
  alone:add(text)
  return (alone:cycles())
end

return code
