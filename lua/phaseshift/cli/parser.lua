-- The command line, read by argparse from the declared commands and options.
local compat = require("phaseshift.compat")
local argparse = require("argparse")
local commands = require("phaseshift.cli.commands")
local diagnostic = require("phaseshift.diagnostic")
local options = require("phaseshift.options")

local parser = {}

---@return string
function parser.overview()
  local lines = {
    "Usage: phaseshift COMMAND ...",
    "",
    "Turns pixel art into sprites for retro machines.",
    "",
    "Commands:",
  }
  for _, command in ipairs(commands) do
    lines[#lines + 1] = ("   %-12s%s"):format(command.name, command.summary)
  end
  return table.concat(lines, "\n")
    .. "\n\n`phaseshift COMMAND --help` lists a command's options; --version gives the version."
end

---@param name string
---@return phaseshift.Command
function parser.command(name)
  local names = {}
  for index, command in ipairs(commands) do
    if command.name == name then
      return command
    end
    names[index] = command.name
  end
  return require("phaseshift.suggest").unknown("command", name, names)
end

---@param option phaseshift.Option
---@return string[] names of the commands that take it
function parser.commands_of(option)
  local names = {}
  for _, command in ipairs(commands) do
    names[#names + 1] = options.taken_by(option, command.name) and command.name or nil
  end
  return names
end

---@param reader table
---@param option phaseshift.Option
---@return table element
function parser.declare(reader, option)
  local flags = table.concat(options.flags(option), " ")
  local element = option.takes and reader:option(flags):argname(option.takes) or reader:flag(flags)
  return element:description(option.help):target(option.name):overwrite(false)
end

---@param command phaseshift.Command
---@param wanted fun(option: phaseshift.Option): boolean
---@return table reader
local function build(command, wanted)
  local name, argument = "phaseshift " .. command.name, command.argument
  local reader = argparse(name, command.summary .. ".", "Example: " .. command.example):help_max_width(100)
  reader:help_description_margin(30)
  reader:usage(("Usage: %s%s [OPTION...]"):format(name, argument and " " .. argument.takes or ""))
  if argument then
    reader:argument(argument.name, argument.help):args(argument.count)
  end
  for _, group in ipairs(options.groups) do
    local elements = {}
    for _, option in ipairs(group) do
      if option.help and options.taken_by(option, command.name) and wanted(option) then
        elements[#elements + 1] = parser.declare(reader, option)
      end
    end
    reader:group(group.title, compat.unpack(elements))
  end
  return reader
end

---@param command phaseshift.Command
---@param words string[] what follows the command's name
---@return table arguments by their Lua names
function parser.parse(command, words)
  -- Declaring every option would take longer than converting a sprite, so only those that may be used are.
  local line = table.concat(words, " ")
  local everything = line:find("%-h") ~= nil
  local ok, result = build(command, function(option)
    return everything or option.aliases ~= nil or line:find(option.flag, 1, true) ~= nil
  end):pparse(words)
  if ok then
    return result
  end
  local unknown = result:match("^unknown option '(.-)'")
  if unknown then
    local flags = {}
    for _, option in ipairs(options.of(command.name)) do
      flags[#flags + 1] = option.help and option.flag
    end
    local elsewhere = options.by_name[unknown:sub(3):gsub("%-", "_")]
    if elsewhere and elsewhere.flag == unknown then
      diagnostic.usage(("%s has no meaning for %s"):format(unknown, command.name))
    end
    require("phaseshift.suggest").unknown("option", unknown, flags)
  end
  return diagnostic.usage(result, ("see `phaseshift %s --help`"):format(command.name))
end

return parser
