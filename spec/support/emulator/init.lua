-- Runs a user's file on a whole machine and takes pictures. See docs/testing.md.
local canvas = require("spec.support.canvas")
local colours = require("spec.support.emulator.colours")
local shell = require("spec.support.shell")

local emulator = {}

local function machine_named(name)
  return require("spec.support.emulator.machines." .. name)
end

---The colours, from 0, that stand for the hardware's on a machine with a fixed palette.
function emulator.palette(name)
  return machine_named(name).palette
end

-- Cuts the machine's own pixels out of an emulator's screen.
local function crop(screen, view, scheme)
  local across, down, shown = view.across or 1, view.down or 1, scheme.shown
  assert(view.x + view.width * across <= screen.width, "the emulator's screen is too narrow for this mode")
  local picture = canvas.new(view.width, view.height, function(x, y)
    local offset = ((view.y + y * down) * screen.width + view.x + x * across) * 4
    return shown[("<I3"):unpack(screen.pixels, offset + 1)]
  end)
  picture.snapped = scheme.snapped
  return picture
end

function emulator.run(options)
  local machine = machine_named(options.machine)
  local backend_name = options.backend or machine.backend or "mame"
  local backend = require("spec.support.emulator." .. backend_name:gsub("-", ""))
  local display = backend_name == "mame" and machine
    or assert(machine[backend_name], "not this machine's emulator")
  local keys = type(options.keys) == "table" and options.keys or machine.keys[options.keys or "default"]
  local job = setmetatable({
    bytes = shell.read(options.file),
    extension = options.file:lower():match("%.(%w+)$"),
    keys = assert(keys, "no such set of keys"),
    script = options.script or { { wait = 25 }, { picture = "picture" } },
  }, { __index = options })
  local view = setmetatable({}, { __index = display.view(options.mode and tostring(options.mode)) })
  for name, value in pairs(options.view or {}) do
    view[name] = value
  end
  local scheme = display.colours or machine.colours
  scheme = scheme or colours.fixed(options.palette or machine.palette, display.shown or machine.palette)
  local function to_picture(screen)
    return crop(screen, view, scheme)
  end

  local reply = backend(machine, job, to_picture)
  local run, taken = { pictures = {}, memory = reply.memory, too_fast = reply.too_fast }, 0
  for _, step in ipairs(job.script) do
    if step.picture then
      taken = taken + 1
      run.picture = to_picture(reply.pictures[taken])
      run.pictures[step.picture] = run.picture
    end
  end
  return run
end

return emulator
