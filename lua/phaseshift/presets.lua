-- The layouts that other libraries' routines read, as settings of the ordinary options.
local diagnostic = require("phaseshift.diagnostic")
local tables = require("phaseshift.tables")

local presets = {}

---@class phaseshift.Preset
---@field machine string
---@field sets table options that it settles
---@field shifts? boolean its settings leave one phase; otherwise that is the default of --phases
---@field tile_columns? integer the routine draws only eight rows of this many bytes
---@field cells? boolean columns are padded for SP1

local OPAQUE = { "stamp" }

---@type table<string, phaseshift.Preset>
presets.by_name = {
  ace = { machine = "amiga", sets = { interleaved = true, shift = "hardware" }, shifts = true },
  cpctelera = { machine = "cpc", sets = { blend = { "mask" } } },
  ["cpctelera-solid"] = { machine = "cpc", sets = { blend = OPAQUE } },
  ["cpctelera-gray"] = {
    machine = "cpc",
    sets = { blend = OPAQUE, phases = 1, row_order = "gray" },
    tile_columns = 2,
  },
  ["cpctelera-zigzag"] = {
    machine = "cpc",
    sets = { blend = OPAQUE, phases = 1, row_order = "gray", layout = { zigzag = true } },
    tile_columns = 4,
  },
  sp1 = { machine = "spectrum", sets = { phases = 1, column_order = "column_major" }, cells = true },
}

local SETTLED = { "row_order", "column_order", "mask", "mask_nesting", "layout", "draw" }

---Adds a preset's settings to a job's options, and refuses any that would undo them.
---@param read table
function presets.apply(read)
  local name, target = read.preset, read.target
  local preset = presets.by_name[name]
    or require("phaseshift.suggest").unknown("--preset", name, tables.keys(presets.by_name))
  if target and (type(target) == "table" and (target.base or target.name) or target) ~= preset.machine then
    diagnostic.usage(("--preset %s is for --target %s"):format(name, preset.machine))
  end
  for _, options in ipairs { SETTLED, tables.keys(preset.sets), { preset.cells and "share" or nil } } do
    for _, option in ipairs(options) do
      if read[option] ~= nil and not tables.equal(read[option], preset.sets[option]) then
        local flag = require("phaseshift.options").by_name[option].flag
        diagnostic.usage(("--preset %s cannot be given with this %s"):format(name, flag))
      end
      read[option] = preset.sets[option] or read[option]
    end
  end
  read.phases = read.phases or not preset.shifts and 1 or nil
end

return presets
