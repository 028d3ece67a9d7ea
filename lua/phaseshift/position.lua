-- The renderers' arithmetic, for scripts: the split of a position, and clipping.
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")
local job = require("phaseshift.job")
local options = require("phaseshift.options")
local value = require("phaseshift.options.value")

local position = {}

local COORDINATE, LENGTH = value.integer(-2 ^ 31, 2 ^ 31 - 1), value.integer(1, 2 ^ 31 - 1)

local plain_jobs = {}

---@param given table
---@return phaseshift.Job
local function bitmap_job(given)
  -- Scripts call these in loops, mostly with a machine's name and nothing else.
  local plain = type(given.target) == "string" and next(given, (next(given))) == nil and given.target
  local made = plain_jobs[plain] or job.new(options.read(given, "clip"), "clip")
  if not made.machine.packer then
    diagnostic.usage(("%s has no bitmap to clip to"):format(made.machine.description))
  elseif plain then
    plain_jobs[plain] = made
  end
  return made
end

---@param x integer
---@param given table
---@return integer unit
---@return integer phase
function position.split(x, given)
  local made = bitmap_job(given)
  local unit_pixels = made.machine.unit_pixels
  return core.split(COORDINATE(x, "x"), unit_pixels, made.machine.shifter and 1 or unit_pixels / made.phases)
end

local OWN_FIELDS = { x = true, y = true, width = true, height = true, logical = true }

---@param given table
---@return phaseshift.core.Cut?
function position.clip(given)
  local settings = {}
  for name, setting in pairs(given) do
    if not OWN_FIELDS[name] then
      settings[name] = setting
    end
  end
  local made = bitmap_job(settings)
  local x, y = COORDINATE(given.x, "x"), COORDINATE(given.y, "y")
  local width, height = LENGTH(given.width, "width"), LENGTH(given.height, "height")
  if given.logical then
    local screen = made.machine.screen
    x = diagnostic.check(core.logical_pixel(x, screen.width, screen.logical_step or 2))
    y = diagnostic.check(core.logical_pixel(y, screen.height, 2))
  end
  local plan, stored = require("phaseshift.banks.bitmap").plan(made, width, height, 1)
  if not made.machine.shifter then
    return plan:clip(made.window, x, y)
  end
  -- A shifter covers as much of the screen as a bank of every phase would, but reads the one that is stored.
  local shifted = made.machine.packer:plan(width, height, 1, made.machine.unit_pixels)
  local cut = diagnostic.check(shifted):clip(made.window, x, y)
  if cut then
    cut.stride = stored.row_stride
    cut.source_skip = cut.skip_rows * stored.row_stride + cut.skip_columns * stored.column_stride
  end
  return cut
end

return position
