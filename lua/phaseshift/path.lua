-- Paths as text. Inside the library the separator is always a slash.
local ascii = require("phaseshift.ascii")

local path = {}

path.on_windows = package.config:sub(1, 1) == "\\"

---@param given string as the user wrote it
---@return string
function path.normalise(given)
  return path.on_windows and given:gsub("\\", "/") or given
end

---@param folder string may be empty
---@param name string
---@return string
function path.join(folder, name)
  if folder == "" or folder:byte(-1) == 47 then
    return folder .. name
  end
  return folder .. "/" .. name
end

---@param whole string
---@return string folder with its final slash, or empty
---@return string name
function path.split(whole)
  local folder = whole:match("^.*/") or ""
  return folder, whole:sub(#folder + 1)
end

---@param whole string
---@return string stem everything before the extension's dot
---@return string? extension in lower case
function path.stem(whole)
  local stem, extension = whole:match("^(.*[^/.])%.([^./]+)$")
  return stem or whole, extension and ascii.lower(extension)
end

---@param word string
---@return string text that the system's shell reads as that one word
function path.quoted(word)
  return path.on_windows and '"' .. word .. '"' or "'" .. word:gsub("'", "'\\''") .. "'"
end

return path
