-- Every option, declared once for the command line and for Lua. Each group is a file of this folder.
local diagnostic = require("phaseshift.diagnostic")

local options = {}

---@class phaseshift.Option
---@field name string as in Lua; `bank_size` is `--bank-size` on the command line
---@field read phaseshift.ValueReader
---@field help? string an option with no help is for Lua alone
---@field takes? string what follows the flag, such as "WxH"; a switch has none
---@field aliases? string[] further flags
---@field calls? string the commands and API functions that take it, between spaces; by default its group's
---@field whole_batch? boolean `rules` cannot change it for some files
---@field applies? fun(machine: phaseshift.Machine, given: table): boolean? whether it means anything there
---@field needs? fun(given: table, call: string): string? what is missing, if the option would have no effect
---@field special? boolean it applies only to machines whose `options` list it
---@field guard? fun(job: phaseshift.Job): string[] the values that a sprite file needs its runtime to have
---@field flag? string filled in on loading

---@class phaseshift.OptionGroup
---@field title string
---@field calls string
---@field [integer] phaseshift.Option

---@type phaseshift.OptionGroup[]
options.groups = {}
---@type table<string, phaseshift.Option>
options.by_name = {}

for index, name in ipairs {
  "general",
  "art",
  "colour",
  "frames",
  "layout",
  "bitplanes",
  "tiles",
  "draw",
  "compile",
  "budget",
  "build",
} do
  local group = require("phaseshift.options." .. name)
  options.groups[index] = group
  for _, option in ipairs(group) do
    option.flag = option.help and "--" .. option.name:gsub("_", "-") or option.name
    option.calls = option.calls or group.calls
    assert(not options.by_name[option.name], option.name)
    options.by_name[option.name] = option
  end
end

---@param option phaseshift.Option
---@param call string
---@return boolean
function options.taken_by(option, call)
  return (" " .. option.calls .. " "):find(" " .. call .. " ", 1, true) ~= nil
end

---@param option phaseshift.Option
---@return string[] flags its own last
function options.flags(option)
  local flags = require("phaseshift.tables").merge({}, option.aliases or {})
  flags[#flags + 1] = option.flag
  return flags
end

---@param call string
---@return phaseshift.Option[] taken in the order of their declarations
function options.of(call)
  local taken = {}
  for _, group in ipairs(options.groups) do
    for _, option in ipairs(group) do
      taken[#taken + 1] = options.taken_by(option, call) and option or nil
    end
  end
  return taken
end

---Checks what a caller gave, and returns a new table of the values as the library uses them.
---@param given table
---@param call string a command or API function
---@return table
function options.read(given, call)
  local tables = require("phaseshift.tables")
  if type(given) ~= "table" then
    error(("bad options to '%s' (table expected, got %s)"):format(call, type(given)), 0)
  end
  for key in pairs(given) do
    if type(key) ~= "string" then
      error(("bad options to '%s' (names expected, got a %s key)"):format(call, type(key)), 0)
    end
  end
  local read = {}
  for _, key in ipairs(tables.keys(given)) do
    local option = options.by_name[key == "system" and "target" or key]
    if not option then
      require("phaseshift.suggest").unknown("option", key, tables.keys(options.by_name))
    elseif not options.taken_by(option, call) then
      diagnostic.usage(("%s has no meaning for %s"):format(option.flag, call))
    end
    read[option.name] = option.read(given[key], option.flag)
  end
  return read
end

---Refuses any option that has no meaning for the machine.
---@param read table
---@param machine phaseshift.Machine
function options.check_machine(read, machine)
  local tables = require("phaseshift.tables")
  for _, name in ipairs(tables.keys(read)) do
    local option = options.by_name[name]
    if not options.applies(option, machine, read) then
      diagnostic.usage(
        ("%s has no meaning for %s with these options"):format(option.flag, machine.description)
      )
    end
  end
end

---Refuses any option that would do nothing for want of another, unless a rule may supply that.
---@param read table
---@param call string
function options.check_needs(read, call)
  for _, name in ipairs(read.rules and {} or require("phaseshift.tables").keys(read)) do
    local option = options.by_name[name]
    local missing = option.needs and option.needs(read, call)
    if missing then
      diagnostic.usage(("%s has no effect without %s"):format(option.flag, missing))
    end
  end
end

---@param option phaseshift.Option
---@param machine phaseshift.Machine
---@param read table
---@return boolean
function options.applies(option, machine, read)
  if option.special and not require("phaseshift.tables").find(machine.options, option.name) then
    return false
  end
  return not option.applies or option.applies(machine, read) or false
end

return options
