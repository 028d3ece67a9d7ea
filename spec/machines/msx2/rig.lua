-- An MSX2 program in a CPU core with a model of the VDP. Video RAM appears to sweeps from address VRAM.
local program = require("spec.support.program")
local vdp = require("spec.machines.msx2.vdp")

local rig = { SCREEN = { x = 0, y = 0, width = 256, height = 212 }, BUFFER = 0xD000 }

local VRAM = 0x20000

local locators = {}
for page = 0, 2 do
  locators[page] = function(x, y)
    local address, low = VRAM + (page * 256 + y) * 128 + x // 2, x % 2 == 0 and 4 or 0
    return address, low, address, low + 1, address, low + 2, address, low + 3
  end
end

-- A core whose results list the writes to video RAM too. It holds every call to the rules of VDP access.
local function with_video(core, chip)
  local video, poked = { kind = core.kind, stack = core.stack }, {}
  function video.peek(_, _, size)
    return ("\0"):rep(size)
  end
  function video.poke(_, first, bytes)
    for offset = 0, #bytes - 1 do
      local byte = bytes:byte(offset + 1)
      poked[first - VRAM + offset], chip.vram[first - VRAM + offset] = byte, byte
      chip.vram[(first - VRAM + offset) % 0x8000 + 0x10000] = byte -- the clean page
    end
  end
  function video.run(_, calls)
    local results = {}
    chip.written = {}
    for index, call in ipairs(calls) do
      local undo, from = call.undo, #chip.written + 1
      call.undo = nil
      local result = core:run({ call })[1]
      assert(chip.registers[15] == 0, "R#15 was not left at 0")
      for _, access in ipairs(result.ports) do
        assert(access.iff == 0 or not access.iff, "the VDP was used with interrupts on")
      end
      for place = from, #chip.written do
        table.insert(result.addresses, VRAM + chip.written[place])
        table.insert(result.values, chip.vram[chip.written[place]])
      end
      if undo then
        for _, address in ipairs(chip.written) do
          chip.vram[address] = poked[address]
        end
        chip.written = {}
      end
      results[index] = result
    end
    return results
  end
  return video
end

local Rig = {}
Rig.__index = Rig

---`plan` is that of `program.load`, with `polls` for the VDP. Every sprite has been loaded.
function rig.load(plan)
  local chip = vdp.new(plan.polls or 2)
  local hooks = {}
  function hooks.input(port)
    return chip:input(port & 255)
  end
  function hooks.output(port, value)
    chip:output(port & 255, value)
  end
  plan.options = plan.options or {}
  plan.options.target, plan.options.draw = "msx2", "table"
  plan.origin, plan.core = 0x4000, { timing = "msx", hooks = hooks, stack = 0xF380 }
  local self = setmetatable(program.load(plan), Rig)
  self.chip, self.video = chip, with_video(self.core, chip)
  for _, sprite in ipairs(plan.sprites) do
    self:call(sprite.name .. "_load")
  end
  return self
end

function Rig:call(name, registers)
  return self.video:run({ { address = self.symbols[name], registers = registers } })[1]
end

---A function of X and Y that gives the call of an entry.
function Rig:entry(name, frame)
  return function(x, y)
    return { address = self.symbols[name], registers = { hl = x, de = y, a = frame, bc = rig.BUFFER } }
  end
end

---The options of a sweep of the sprite `name`, whose opaque black is pen 2 where pen 0 is clear.
function Rig:sweep(name, art, changes, page)
  local job = self.banks[name].job
  self:call("ps_set_screen", { hl = self.symbols["ps_page_" .. (page or 0)] })
  local options = {
    core = self.video,
    art = art,
    window = job.window,
    unit = 2,
    blend = job.blend,
    pens = { [0] = job.blend == "mask" and 2 or 0, 1 },
    locate = locators[page or 0],
    state = { { self.symbols.ps_ram, self.symbols.ps_ram_size } },
    draw = self:entry(name .. "_draw"),
  }
  for option, value in pairs(changes or {}) do
    options[option] = value
  end
  return options
end

return rig
