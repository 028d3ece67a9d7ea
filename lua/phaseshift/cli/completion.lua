-- The `completion` command: a script that teaches a shell the commands and options.
local argparse = require("argparse")
local commands = require("phaseshift.cli.commands")
local options = require("phaseshift.options")
local parser = require("phaseshift.cli.parser")
local resources = require("phaseshift.resources")
local value = require("phaseshift.options.value")

---@param arguments { shell: string }
---@return integer status
return function(arguments)
  local shell = value.choice { "bash", "zsh", "fish" }(arguments.shell, "shell")
  local whole = argparse("phaseshift")
  for _, command in ipairs(commands) do
    local reader = whole:command(command.name, command.summary)
    if command.argument then
      reader:argument(command.argument.name):args(command.argument.count)
    end
    for _, option in ipairs(options.of(command.name)) do
      local element = option.help and parser.declare(reader, option)
      local choices = option.name == "target" and resources.machines() or value.choices[option.read]
      if element and choices then
        element:choices(choices)
      end
    end
  end
  io.stdout:write(whole["get_" .. shell .. "_complete"](whole))
  return 0
end
