-- The `man` command: the manual page, from the declared commands and options.
local commands = require("phaseshift.cli.commands")
local options = require("phaseshift.options")
local parser = require("phaseshift.cli.parser")
local phaseshift = require("phaseshift")

---@param text string
---@return string roff
local function escape(text)
  return "\\&" .. text:gsub("\\", "\\e"):gsub("%-", "\\-"):gsub("'", "\\(aq"):gsub("`(.-)`", "\\fB%1\\fR")
end

---@return integer status
return function()
  local lines = {}
  local function add(...)
    for _, line in ipairs { ... } do
      lines[#lines + 1] = line
    end
  end
  add(('.TH PHASESHIFT 1 "" "phaseshift %s"'):format(phaseshift.version))
  add(".SH NAME", "phaseshift \\- turn pixel art into sprites for retro machines")
  add(".SH SYNOPSIS", escape("`phaseshift` COMMAND [ARGUMENT...] [OPTION...]"), ".SH COMMANDS")
  for _, command in ipairs(commands) do
    add(".TP", escape(("`%s` %s"):format(command.name, command.argument and command.argument.takes or "")))
    add(escape(command.summary .. "."), ".br", escape("Example: " .. command.example))
  end
  add(".SH OPTIONS")
  for _, group in ipairs(options.groups) do
    add(".SS " .. group.title)
    for _, option in ipairs(group) do
      if option.help then
        add(
          ".TP",
          escape(("`%s` %s"):format(table.concat(options.flags(option), "`, `"), option.takes or ""))
        )
        add(escape(("%s. For %s."):format(option.help, table.concat(parser.commands_of(option), ", "))))
      end
    end
  end
  add(".SH EXIT STATUS", "0 done; 1 bad art, a stale output or a broken budget; 2 bad usage.")
  io.stdout:write(table.concat(lines, "\n"), "\n")
  return 0
end
