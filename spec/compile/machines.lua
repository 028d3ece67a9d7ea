-- Gives the compiler's specs and benchmark one view of each machine.
local program = require("spec.support.program")
local rig = require("spec.machines.bbc.rig")
local spectrum = require("spec.machines.spectrum.rig")
local tables = require("phaseshift.tables")

local machines = {}

-- `plan` is for spec.support.program, and `sweep` gives the options of a sweep, with `restore` as NAME_erase.
machines.spectrum = {
  window = { x = 40, y = 37, width = 96, height = 50 },
  screen = 0x4000,
  screen_size = 6144,
  spare = 0xE000,
  plan = spectrum.plan,
  load = program.load,
  sweep = function(built, name, art, frame, screen)
    local options = spectrum.sweep(built, name, art, { a = frame })
    options.locate = spectrum.locator(screen or 0x4000)
    options.unit, options.save, options.restore = 8, nil, options.erase
    return options
  end,
  point = function(built, entry, address)
    built.core:call(built.symbols[entry], { hl = address })
  end,
}

machines.bbc = {
  window = { x = 232, y = 37, width = 72, height = 50 },
  screen = 0x5800,
  screen_size = 0x2800,
  spare = 0x2100,
  plan = function(options, sprites)
    local copy = tables.joined(options)
    return rig.plan { options = copy, sprites = sprites }
  end,
  load = rig.load,
  sweep = function(built, name, art, frame, screen)
    return built:sweep(name, art, { frame = frame, erase = true, screen = screen })
  end,
  point = function(built, entry, address)
    built.core:call(built.symbols[entry], { a = address // 256 })
  end,
}

for _, machine in pairs(machines) do
  ---Loads one sprite, named `ship`. Returns the options of its sweep, and the program.
  function machine.single(options, art)
    local built = machine.load(machine.plan(options, { { name = "ship", art = art } }))
    return machine.sweep(built, "ship", art), built
  end
end

return machines
