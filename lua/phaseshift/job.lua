-- A job is everything that the options settle before any art is read.
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")
local machine = require("phaseshift.machine")
local options = require("phaseshift.options")
local tables = require("phaseshift.tables")

local job = {}

---@class phaseshift.Job
---@field call string the command or API function
---@field options table
---@field machine phaseshift.Machine
---@field window phaseshift.Rectangle
---@field phases integer? where the machine has any
---@field draws string[] the --draw kinds: at most one, except for `runtime` and `auto`
---@field auto boolean? each sprite gets one of them
---@field blends string[] likewise
---@field draw string? the first kind
---@field blend string the first blend
---@field shared table one table for all the jobs of a batch, where surveys leave their findings
---@field cache table for whatever is worked out once for the job
local Job = {}
Job.__index = Job

---Reports something that does not stop the work.
---@param fault phaseshift.Diagnostic a warning, unless its severity says otherwise
function Job:warn(fault)
  table.insert(self.shared.diagnostics, diagnostic.new(fault))
  self.shared.failed = self.shared.failed or fault.severity == "error"
end

---Calls `action`; a diagnostic that it raises is reported, and the work goes on.
---@param action function
---@return any result
---@return phaseshift.Diagnostic? fault
function Job:attempt(action, ...)
  local result, fault = diagnostic.catch(action, ...)
  if fault then
    self:warn(fault)
  end
  return result, fault
end

---Notes a file or folder that the outputs depend on.
---@param file string
---@param protect? boolean no output may replace it; a file whose real name is that of art is safe without this
function Job:note_input(file, protect)
  local shared = self.shared
  shared.inputs[#shared.inputs + 1] = file
  if protect then
    shared.protected[core.real_path(file) or file] = true
  end
end

---@return string[] blends each of the job's once, in the machine's order
function Job:distinct_blends()
  local blends = {}
  for _, blend in ipairs(self.machine.blends) do
    blends[#blends + 1] = tables.find(self.blends, blend) and blend or nil
  end
  return blends
end

---@return boolean failed whether any error has been reported
function Job:failed()
  return self.shared.failed == true
end

---@param self phaseshift.Job
---@return phaseshift.Rectangle
local function window_of(self)
  local screen, unit = self.machine.screen, self.machine.unit_pixels
  local window = self.options.clip
  if not window then
    return { x = 0, y = 0, width = screen.width, height = screen.height }
  elseif window.x + window.width > screen.width or window.y + window.height > screen.height then
    diagnostic.usage(
      ("--clip leaves the %dx%d screen of %s"):format(screen.width, screen.height, self.machine.description)
    )
  elseif window.x % unit ~= 0 or window.width % unit ~= 0 then
    diagnostic.usage(
      ("--clip needs X and W to be multiples of %d on %s"):format(unit, self.machine.description)
    )
  end
  return window
end

---@param self phaseshift.Job
---@return integer?
local function phases_of(self)
  local phases, most = self.options.phases, self.machine.most_phases or self.machine.phases
  if phases and most % phases ~= 0 then
    local allowed = most == 1 and "1" or ("a power of two up to %d"):format(most)
    diagnostic.usage(("--phases must be %s on %s"):format(allowed, self.machine.description))
  end
  return phases or self.machine.phases
end

---@param self phaseshift.Job
---@param name "draw"|"blend"
---@param known string[]
local function check_choices(self, name, known)
  local chosen = self.options[name] or {}
  if #chosen > 1 and self.call ~= "runtime" then
    diagnostic.usage(("--%s takes a list only for runtime; a sprite has one"):format(name))
  end
  for _, choice in ipairs(chosen) do
    if #known == 0 then
      diagnostic.usage(("--%s has no meaning for %s"):format(name, self.machine.description))
    elseif not tables.find(known, choice) then
      require("phaseshift.suggest").unknown(
        ("--%s for %s"):format(name, self.machine.description),
        choice,
        known
      )
    end
  end
end

---@param self phaseshift.Job
---@return string[]
local function draws_of(self)
  local read, known = self.options, tables.keys(self.machine.draws)
  self.auto = read.draw and tables.find(read.draw, "auto") and true
  if not self.auto then
    check_choices(self, "draw", known)
    return read.draw or {}
  end
  local usable = require("phaseshift.renderer").interchangeable(self.machine)
  check_choices(self, "draw", tables.merge(known, { [#known + 1] = usable[1] and "auto" }))
  local draws = {}
  for _, kind in ipairs(read.kinds or usable) do
    draws[#draws + 1] = tables.find(usable, kind) and kind
      or require("phaseshift.suggest").unknown("--kinds for " .. self.machine.description, kind, usable)
  end
  for _, kind in ipairs(read.draw) do
    draws[#draws + 1] = kind ~= "auto" and kind or nil
  end
  return draws
end

---@param read table options as phaseshift.options.read gives them
---@param call string
---@param shared? table
---@return phaseshift.Job
function job.new(read, call, shared)
  shared = shared or {}
  for _, name in ipairs { "diagnostics", "inputs", "protected" } do
    shared[name] = shared[name] or {}
  end
  local self = setmetatable({ call = call, options = read, cache = {}, shared = shared }, Job)
  if read.preset then
    require("phaseshift.presets").apply(read)
  end
  self.machine = machine.resolve(read)
  if call == "gallery" and not read.draw and self.machine.gallery then
    read.draw = { self.machine.default_draw or "table" }
    self.machine = machine.resolve(read)
  end
  options.check_machine(read, self.machine)
  check_choices(self, "blend", self.machine.blends or {})
  self.window, self.phases = window_of(self), phases_of(self)
  self.draws, self.blends = draws_of(self), read.blend or { "mask" }
  self.draw, self.blend = self.draws[1], self.blends[1]
  return self
end

---A job of the same batch with some options changed.
---@param changes table as phaseshift.options.read gives them
---@return phaseshift.Job
function Job:with(changes)
  return job.new(tables.joined(self.options, changes), self.call, self.shared)
end

return job
