-- Labels from file names. Every label that is printed has a suffix, so none can be a register or mnemonic.
local label = {}

---@param name string
---@return string? fault why the name cannot begin a sprite's labels
function label.fault(name)
  if not name:find("^[A-Za-z_][A-Za-z0-9_]*$") then
    return "is not an identifier: use letters, digits and _, and no digit first"
  elseif (name .. "_"):find("^[Pp][Ss]_") then
    return "begins with ps_, which the runtime's own labels use"
  end
  return nil
end

---@param run string
---@return string
local function in_hex(run)
  return "x" .. run:gsub(".", function(character)
    return ("%02x"):format(character:byte())
  end)
end

---Turns any text into letters, digits and underscores. Text outside ASCII is spelt in hexadecimal, so that names
---in other alphabets stay distinct.
---@param text string
---@return string
function label.word(text)
  if not text:find("[^A-Za-z0-9_]") then
    return text
  end
  return (text:gsub("[\128-\255]+", in_hex):gsub("[^A-Za-z0-9_]+", "_"))
end

---@param name string a relative path without its extension
---@param prefix? string
---@return string
function label.of(name, prefix)
  local word = label.word(name)
  if prefix or label.fault(word) then
    return (prefix or "sprite") .. "_" .. word
  end
  return word
end

return label
