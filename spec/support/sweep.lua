-- Tries a bitmap renderer at many positions and judges each call's writes. See docs/testing.md.
local bitmap = require("spec.support.bitmap")
local rows = require("spec.support.rows")

local sweep = {}

local BATCH = 256
local FAR = { -32768, -32767, -32512, -4096, -512, -257, -256, -255, 255, 256, 512, 1024, 4096, 32512, 32767 }

---The standard sizes; the last is wider than the window.
function sweep.sizes(window)
  return {
    { width = 1, height = 1 },
    { width = 7, height = 3 },
    { width = 16, height = 16 },
    { width = 33, height = 40 },
    { width = window.width + 11, height = 3 },
  }
end

-- Along one axis: `near` holds every position within `reach` of entering or leaving the window,
-- `few` those on either side of each such event, and `far` those that fool 8-bit or unsigned sums.
local function axis(start, length, size, reach)
  local near, few, far = {}, {}, { table.unpack(FAR) }
  for _, event in ipairs { start - size, start, start + length - size, start + length } do
    for position = event - reach, event + reach do
      near[#near + 1] = position
    end
    table.move({ event - 1, event, event + 1 }, 1, 3, #few + 1, few)
  end
  for position = 1, size - 1, size // 48 * 2 + 1 do
    table.move({ start - position, start + length - position }, 1, 2, #near + 1, near)
  end
  table.move({ start - size // 2, start + length - size // 2 }, 1, 2, #few + 1, few)
  for _, offset in ipairs { -32768, -2048, -256, 256, 2048, 16384 } do
    far[#far + 1] = start + 3 + offset
  end
  table.move({ 32767 - size, 32768 - size }, 1, 2, #far + 1, far)
  return { near = near, few = few, far = far, middle = { start + (length - size) // 2 } }
end

---A list of { x, y }: each phase on each Y alignment, each row and column, the edges, the corners, far away.
function sweep.positions(window, width, height, unit)
  local xs, ys = axis(window.x, window.width, width, unit), axis(window.y, window.height, height, 8)
  local positions, seen = {}, {}
  local function add(x, y)
    if not seen[x * 65536 + y] then
      seen[x * 65536 + y] = true
      positions[#positions + 1] = { x, y }
    end
  end
  local function cross(across, down)
    for _, x in ipairs(across) do
      for _, y in ipairs(down) do
        add(x, y)
      end
    end
  end
  for index = 0, unit * 8 - 1 do
    add(xs.middle[1] + index % unit, ys.middle[1] + index // unit)
  end
  for index = 0, window.height - 1 do
    add(window.x + index * 37 % window.width, window.y + index)
  end
  for index = 0, window.width // unit - 1 do
    add(window.x + index * unit + index % unit, window.y + index * 29 % window.height)
  end
  cross(xs.near, { ys.middle[1], ys.few[13], ys.few[14] })
  cross({ xs.middle[1], xs.few[13], xs.few[14] }, ys.near)
  cross(xs.few, ys.few)
  cross(xs.far, { ys.middle[1], -32768, 32767 })
  cross({ xs.middle[1], -32768, 32767 }, ys.far)
  return positions
end

local Sweep = {}
Sweep.__index = Sweep

local function new_sweep(options)
  local self = setmetatable({ options = options, core = options.core, window = options.window }, Sweep)
  self.width, self.height, self.unit = #options.art[1], #options.art, options.unit or 8
  self.map = bitmap.map(options.locate, options.window)
  self.undo = { self.map.first, self.map.last - self.map.first + 1 }
  self.pens = {}
  for y = 0, self.height - 1 do
    self.pens[y] = {}
    for x = 0, self.width - 1 do
      local pen = rows.pen(options.art, x, y)
      self.pens[y][x] = pen and options.pens and assert(options.pens[pen], "a pen has no value") or pen
    end
  end
  self.writable = {}
  local depth = options.stack_depth or 64
  for _, span in ipairs { { self.core.stack - depth, depth + 1 }, table.unpack(options.state or {}) } do
    for address = span[1], span[1] + span[2] - 1 do
      self.writable[address] = true
    end
  end
  self.writable[self.core.stack] = self.core.kind.pushes_at_sp
  return self
end

-- Fills the window with noise, leaving other bytes among its rows as they are.
function Sweep:paint_background()
  local random = rows.generator(self.options.seed or 1)
  local before, bytes = self.core:peek(self.undo[1], self.undo[2]), {}
  self.background = {}
  for offset = 1, #before do
    local address = self.map.first + offset - 1
    self.background[address] = self.map.inside[address] and random(256) or nil
    bytes[offset] = string.char(self.background[address] or before:byte(offset))
  end
  self.core:poke(self.map.first, table.concat(bytes))
end

-- The first and last column that a sprite at x may change.
function Sweep:columns(x)
  if self.options.blend ~= "stamp" then
    return x, x + self.width - 1
  elseif self.options.footprint then
    return self.options.footprint(x)
  end
  return x - x % self.unit, (x + self.width - 1) // self.unit * self.unit + self.unit - 1
end

-- The bytes that the art changes, placed pixel by pixel.
function Sweep:expected(x, y)
  local window, background, hidden = self.window, self.background, self.options.hidden
  local blend = self.options.blend or "mask"
  x = x - x % (self.options.step or 1)
  local left, right = self:columns(x)
  left, right = math.max(left, window.x), math.min(right, window.x + window.width - 1)
  local clear, bytes = blend == "stamp" and 0 or nil, {}
  for _, layer in ipairs(self.map.layers) do
    local addresses, fields = layer.addresses, layer.fields
    for row = math.max(y, window.y), math.min(y + self.height, window.y + window.height) - 1 do
      local pens, base = self.pens[row - y], (row - window.y) * window.width - window.x + 1
      for column = left, right do
        local pen = pens[column - x] or clear
        if pen and not (hidden and hidden(column, row)) then
          local address, field = addresses[base + column], fields[base + column]
          local byte = bytes[address] or background[address]
          if blend == "xor" then
            bytes[address] = byte ~ field[pen]
          elseif blend == "or" then
            bytes[address] = byte | field[pen]
          else
            bytes[address] = byte & ~field.mask | field[pen]
          end
        end
      end
    end
  end
  return bytes
end

local function fail(call, message, ...)
  error(("%s: " .. message):format(call.name, ...), 0)
end

function Sweep:report_pixel(call, expected, screen)
  local window, locate = self.window, self.options.locate
  local function pen(bytes, x, y)
    return bitmap.pen(locate, x, y, function(address)
      return bytes[address] or self.background[address]
    end)
  end
  for y = window.y, window.y + window.height - 1 do
    for x = window.x, window.x + window.width - 1 do
      if pen(screen, x, y) ~= pen(expected, x, y) then
        fail(call, "pixel (%d,%d) is pen %d, not %d", x, y, pen(screen, x, y), pen(expected, x, y))
      end
    end
  end
  fail(call, "changed bits outside the window")
end

-- Checks one call's contract, adds its writes to `screen`, and compares that with `expected`.
function Sweep:judge(call, result, screen, expected)
  local background, values, buffer = self.background, result.values, call.buffer
  if result.fault then
    fail(call, "%s", result.fault)
  end
  for index, address in ipairs(result.addresses) do
    if background[address] then
      screen[address] = values[index]
    elseif
      not (self.writable[address] or buffer and address >= buffer[1] and address < buffer[1] + buffer[2])
    then
      fail(call, "wrote to $%04X, outside the window, the stack and its state", address)
    end
  end
  for _, name in ipairs(self.options.kept or self.core.kind.kept) do
    if result.registers[name] ~= result.before[name] then
      fail(call, "changed %s from $%X to $%X", name, result.before[name], result.registers[name])
    end
  end
  for _, bytes in ipairs { screen, expected } do
    for address in pairs(bytes) do
      if (screen[address] or background[address]) ~= (expected[address] or background[address]) then
        self:report_pixel(call, expected, screen)
      end
    end
  end
end

-- Calls take turns with interrupts off, on, and (on the Z80) firing at ever different moments.
function Sweep:prepare(routine, index, x, y)
  local call = self.options[routine](x, y)
  call.name = ("%s at (%d,%d)"):format(routine, x, y)
  call.registers = call.registers or {}
  call.registers.iff = call.registers.iff or math.min(index % 3, 1)
  if index % 3 == 2 and self.options.interrupts ~= false then
    call.interrupt_at, call.interrupt_every = index // 3 * 4 % 601, 601
  end
  return call
end

-- Runs the routines in turn at each position, from a clean background.
function Sweep:run(routines)
  local options = self.options
  local positions = options.positions or sweep.positions(self.window, self.width, self.height, self.unit)
  self:paint_background()
  for first = 1, #positions, BATCH do
    local last, calls = math.min(first + BATCH - 1, #positions), {}
    for index = first, last do
      for _, routine in ipairs(routines) do
        local call = self:prepare(routine, index, positions[index][1], positions[index][2])
        call.buffer = routine == "save" and options.buffer or nil
        calls[#calls + 1] = call
      end
      calls[#calls].undo = self.undo
    end
    local results, done = self.core:run(calls), 0
    for index = first, last do
      local x, y, screen = positions[index][1], positions[index][2], {}
      for _, routine in ipairs(routines) do
        done = done + 1
        self:judge(calls[done], results[done], screen, routine == "draw" and self:expected(x, y) or {})
        if options.check then
          options.check(results[done], x, y, routine)
        end
      end
    end
  end
  return #positions
end

---Draws at every position. Raises at the first fault; returns the number of positions.
function sweep.draw(options)
  return new_sweep(options):run { "draw" }
end

---Saves (if there is a `save`), draws and restores at every position: the background must come back.
function sweep.restore(options)
  return new_sweep(options):run(options.save and { "save", "draw", "restore" } or { "draw", "restore" })
end

---The `mean`, `worst` and `best` cycles of `draw` over every phase and eight Y alignments from `x`, `y`.
---With `save` and `restore` among the options, their figures are in fields of those names.
function sweep.cycles(options)
  local unit, calls, routines = options.unit or 8, {}, {}
  for _, routine in ipairs { "save", "draw", "restore" } do
    routines[#routines + 1] = options[routine] and routine or nil
  end
  local x, y = options.x or options.window.x + 2 * unit, options.y or options.window.y + 8
  for index = 0, unit * 8 - 1 do
    for _, routine in ipairs(routines) do
      calls[#calls + 1] = options[routine](x + index % unit, y + index // unit)
    end
  end
  local results, figures = options.core:run(calls), {}
  for offset, routine in ipairs(routines) do
    local total, worst, best = 0, 0, math.maxinteger
    for index = offset, #results, #routines do
      local cycles = results[index].cycles
      total, worst, best = total + cycles, math.max(worst, cycles), math.min(best, cycles)
    end
    figures[routine] = { mean = total / (unit * 8), worst = worst, best = best }
  end
  figures.draw.save, figures.draw.restore = figures.save, figures.restore
  return figures.draw
end

return sweep
