-- The `init` command: a project that builds to a running program.
local builders = require("phaseshift.gallery.builders")
local diagnostic = require("phaseshift.diagnostic")
local lfs = require("lfs")
local main = require("phaseshift.starter.main")
local outputs = require("phaseshift.outputs")
local path = require("phaseshift.path")
local resources = require("phaseshift.resources")
local tables = require("phaseshift.tables")

---@param show phaseshift.Show
---@param settings table
---@return table<string, string> values for each {{name}} of the project's files
local function values_of(show, settings)
  local job, games, fields = show.job, {}, {}
  for index, name in ipairs(tables.keys(settings)) do
    fields[index] = (type(settings[name]) == "string" and "%s = %q" or "%s = %d"):format(name, settings[name])
  end
  for index, extension in ipairs(tables.keys(show.gallery.containers)) do
    games[index] = "build/game." .. extension
  end
  return {
    title = job.machine.title,
    target = ("%q"):format(job.machine.name),
    settings = table.concat(fields, ", "),
    draw = ("%q"):format(job.draw),
    assembler = ("%q"):format(job.options.assembler),
    package = builders[job.machine.cpu][job.options.assembler].from,
    games = table.concat(games, " "),
    quoted_games = '"' .. table.concat(games, '", "') .. '"',
  }
end

---@param words string[] the command that is running
---@return string? text for Make, if it can spell that
local function launcher_of(words)
  local quoted = {}
  for index, word in ipairs(words) do
    quoted[index] = path.quoted(word)
  end
  local line = table.concat(quoted, " "):gsub("%$", "$$"):gsub("(\\*)#", "%1%1\\#")
  return not line:find("[\r\n]")
      and "# How phaseshift was run on this computer.\nLAUNCHER := " .. line .. "\n"
    or nil
end

---@param job phaseshift.Job
---@return phaseshift.Content[] with paths inside the project
local function project(job)
  local out, show = main.write(job)
  local values = values_of(show, main.settings(job))
  local contents = {
    { path = "main.asm", data = main.renamed(out:text()) },
    { path = "art/hero.gif", data = resources.read(main.ART), mark = "GIF" },
    { path = ".gitignore", data = "/build/\n/local.mk\n" },
  }
  for _, name in ipairs { "Makefile", "build.lua", "README.md" } do
    local text = resources.read("common/starter/" .. name .. ".in"):gsub("{{([%a_]+)}}", values)
    contents[#contents + 1] = { path = name, data = text }
  end
  local launcher = job.options.launcher and launcher_of(job.options.launcher)
  contents[#contents + 1] = launcher and { path = "local.mk", data = launcher }
  return contents
end

---@param job phaseshift.Job
---@return { outputs: phaseshift.Output[], diagnostics: phaseshift.Diagnostic[] }
return function(job)
  local folder = job.options.folder or diagnostic.usage("no folder was named for the project")
  if type(job.options.target) == "table" or type(job.options.assembler) == "table" then
    diagnostic.usage("init takes a machine and an assembler by name", "`phaseshift targets` lists them")
  end
  local contents = project(job)
  for _, content in ipairs(contents) do
    content.path = path.join(folder, content.path)
    if lfs.symlinkattributes(content.path, "mode") then
      job:warn {
        severity = "error",
        file = content.path,
        code = "exists",
        message = "this is there already, so nothing was written",
        help = "move it away, or name another folder",
      }
    end
  end
  local saved = outputs.open(job)
  saved:put_all(job:failed() and {} or contents)
  return { outputs = saved:close(), diagnostics = job.shared.diagnostics }
end
