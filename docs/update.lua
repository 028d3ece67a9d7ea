-- Rewrites what is made from the declared commands and options: the end of docs/command.md, and the types that give
-- editors completion. With --check it fails instead, if either is stale.
--
--     build/phaseshift run docs/update.lua [--check]
local commands = require("phaseshift.cli.commands")
local files = require("phaseshift.files")
local options = require("phaseshift.options")
local parser = require("phaseshift.cli.parser")
local value = require("phaseshift.options.value")

local MARK = "<!-- The rest is written by update.lua. -->\n"
local TYPES = {
  [value.flag] = "boolean",
  [value.table] = "table",
  [value.record] = "table",
  [value.callback] = "function",
  [value.path] = "string",
}

---@return string
local function reference()
  local lines = { "## Commands", "| Command | Does |", "|---|---|" }
  for _, command in ipairs(commands) do
    local words = command.name .. (command.argument and " " .. command.argument.takes or "")
    lines[#lines + 1] = ("| `%s` | %s |"):format(words, command.summary)
  end
  for _, group in ipairs(options.groups) do
    lines[#lines + 1] = ("\n## %s\n| Option | Meaning | Commands |\n|---|---|---|"):format(group.title)
    for _, option in ipairs(group) do
      if option.help then
        local flags = table.concat(options.flags(option), "`, `")
          .. (option.takes and " " .. option.takes or "")
        lines[#lines + 1] = ("| `%s` | %s | %s |"):format(
          flags,
          option.help,
          table.concat(parser.commands_of(option), " ")
        )
      end
    end
  end
  return table.concat(lines, "\n") .. "\n"
end

---@return string
local function types()
  local lines = { "---@meta", "-- Written by docs/update.lua.", "", "---@class phaseshift.Options" }
  for _, group in ipairs(options.groups) do
    for _, option in ipairs(group) do
      local choices = value.choices[option.read]
      local kind = choices and '"' .. table.concat(choices, '"|"') .. '"'
        or TYPES[option.read]
        or "string|integer|table"
      if option.name ~= "watch" then
        lines[#lines + 1] = ("---@field %s? %s%s"):format(
          option.name,
          kind,
          option.help and " # " .. option.help or ""
        )
      end
    end
  end
  return table.concat(lines, "\n") .. "\n"
end

local page = files.read("docs/command.md")
for file, text in pairs {
  ["docs/command.md"] = page:sub(1, select(2, page:find(MARK, 1, true))) .. reference(),
  ["lua/phaseshift/options/fields.lua"] = types(),
} do
  if files.read(file) ~= text then
    assert(arg[1] ~= "--check", file .. " is stale: run `build/phaseshift run docs/update.lua`")
    local stream = assert(io.open(file, "wb"))
    assert(stream:write(text))
    assert(stream:close())
  end
end
