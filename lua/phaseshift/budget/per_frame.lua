-- How often --per-frame says that each sprite is drawn.
local tables = require("phaseshift.tables")

---A sprite is named by its label, or by its path within the source, with or without the extension.
---@param entries phaseshift.Entry[]
---@return table<phaseshift.Entry, number>
return function(entries)
  local draws, known, asked = {}, { [""] = true }, {}
  for _, entry in ipairs(entries) do
    local given = entry.job.options.per_frame or {}
    asked[given] = true
    draws[entry] = given[entry.relative] or given[entry.name] or given[entry.label] or given[""] or 1
    known[entry.relative], known[entry.name], known[entry.label] = true, true, true
  end
  local unknown = {}
  for given in pairs(asked) do
    for name in pairs(given) do
      unknown[name] = not known[name] or nil
    end
  end
  known[""] = nil
  if next(unknown) then
    require("phaseshift.suggest").unknown(
      "sprite for --per-frame",
      tables.keys(unknown)[1],
      tables.keys(known)
    )
  end
  return draws
end
