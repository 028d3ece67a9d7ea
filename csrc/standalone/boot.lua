-- Starts the command from the files inside the executable.
local names, read = ...

table.insert(rawget(package, "searchers"), 2, function(module)
  local stem = "lua/" .. module:gsub("%.", "/")
  local file = names[stem .. ".lua"] and stem .. ".lua" or stem .. "/init.lua"
  return names[file] and assert(load(read(file), "@" .. file)) or nil
end)

package.loaded["phaseshift.store"] = {
  read = function(name)
    return read("targets/" .. name) or require("phaseshift.files").fail(name, "read", "it is not built in")
  end,
  has = function(name)
    return names["targets/" .. name] ~= nil
  end,
  folders = function()
    local folders = {}
    for name in pairs(names) do
      folders[name:match("^targets/([^/]+)/") or "."] = true
    end
    return require("phaseshift.tables").keys(folders)
  end,
}

return require("phaseshift.cli").main(arg)
