-- Options for some files of a batch: `rules = { { match = "enemies/*", frame = "24x24" }, ... }`.
local diagnostic = require("phaseshift.diagnostic")
local options = require("phaseshift.options")
local tables = require("phaseshift.tables")
local value = require("phaseshift.options.value")

local rules = {}

local WILDCARDS = { ["**"] = ".*", ["*"] = "[^/]*" }

---@param glob string where `*` and `?` stay within one name, and `**` crosses folders
---@return string pattern
local function to_pattern(glob)
  local pattern = glob:gsub("[^%w*?\128-\255]", "%%%0"):gsub("%?", "[^/]"):gsub("%*+", WILDCARDS)
  -- Matched against "/" .. path, so that `**/` can stand for no folder at all.
  return (glob:find("/", 1, true) and "^%/" or "%/") .. pattern:gsub("%.%*%%/", ".-%%f[^/]") .. "$"
end

---@param rule table
---@param call string
---@return string pattern
---@return table changes
local function read_rule(rule, call)
  value.expect(rule, "rules", "table")
  local given = tables.joined(rule)
  given.match = nil
  local changes = options.read(given, call)
  for name in pairs(changes) do
    if options.by_name[name].whole_batch then
      diagnostic.usage(("a rule cannot change %s, which holds for the whole batch"):format(name))
    end
  end
  return to_pattern(value.text(rule.match, "match")), changes
end

---Gives each entry the job that its rules make; later rules win. A pattern with no slash matches a name in any folder.
---@param entries phaseshift.Entry[]
---@param job phaseshift.Job
function rules.apply(entries, job)
  for _, rule in ipairs(job.options.rules) do
    local pattern, changes = read_rule(rule, job.call)
    local changed = {}
    for _, entry in ipairs(entries) do
      if ("/" .. entry.relative):find(pattern) then
        changed[entry.job] = changed[entry.job] or entry.job:with(changes)
        entry.job = changed[entry.job]
      end
    end
    if not next(changed) then
      job:warn { code = "unused-rule", message = ("the rule '%s' matches no file"):format(rule.match) }
    end
  end
end

return rules
