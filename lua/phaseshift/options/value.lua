-- Readers of option values. Each takes what the command line or a script gave, and the option's flag for its
-- messages. A wrong Lua type raises a plain error; a wrong value raises a usage diagnostic.
local diagnostic = require("phaseshift.diagnostic")
local path = require("phaseshift.path")

local value = {}

---@alias phaseshift.ValueReader fun(given: any, flag: string): any

---@param given any
---@param flag string
---@param ... string the Lua types allowed
function value.expect(given, flag, ...)
  for index = 1, select("#", ...) do
    if type(given) == select(index, ...) then
      return
    end
  end
  local name = flag:gsub("^%-+", ""):gsub("%-", "_")
  error(("bad option '%s' (%s expected, got %s)"):format(name, table.concat({ ... }, " or "), type(given)), 0)
end

---@type phaseshift.ValueReader
function value.flag(given, flag)
  value.expect(given, flag, "boolean")
  return given or nil
end

---@type phaseshift.ValueReader
function value.text(given, flag)
  value.expect(given, flag, "string")
  if given == "" or given:find("%z") then
    diagnostic.usage(flag .. (given == "" and " cannot be empty" or " cannot hold a zero byte"))
  end
  return given
end

---Text, which a script may give as a number, such as a screen mode.
---@type phaseshift.ValueReader
function value.name(given, flag)
  return value.text(type(given) == "number" and ("%.14g"):format(given) or given, flag)
end

---@type phaseshift.ValueReader
function value.path(given, flag)
  return path.normalise(value.text(given, flag))
end

---@type phaseshift.ValueReader
function value.table(given, flag)
  value.expect(given, flag, "table")
  return given
end

---A table of fields by name.
---@type phaseshift.ValueReader
function value.record(given, flag)
  for key in pairs(value.table(given, flag)) do
    if type(key) ~= "string" then
      error(("bad option '%s' (names expected, got a %s key)"):format(flag, type(key)), 0)
    end
  end
  return given
end

---@type phaseshift.ValueReader
function value.callback(given, flag)
  value.expect(given, flag, "function")
  return given
end

---@param text string decimal, hexadecimal after `0x`, `$` or `&`, or a count of 1,024s such as `16K`
---@return number?
local function to_number(text)
  local hex = text:match("^0[xX](%x+)$") or text:match("^[$&](%x+)$")
  if hex then
    return #hex <= 8 and tonumber(hex, 16) or nil
  end
  local digits, kilo = text:match("^(%-?%d+)([kK]?)$")
  return digits and #digits <= 12 and tonumber(digits) * (kilo == "" and 1 or 1024) or nil
end

---@param low integer
---@param high integer
---@return phaseshift.ValueReader
function value.integer(low, high)
  return function(given, flag)
    value.expect(given, flag, "number", "string")
    local number = type(given) == "string" and to_number(given:match("^%s*(.-)%s*$")) or given
    if type(number) ~= "number" or number < low or number > high or number % 1 ~= 0 then
      diagnostic.usage(("%s takes a whole number from %d to %d, not '%s'"):format(flag, low, high, given))
    end
    return math.floor(number)
  end
end

---What each reader made by `value.choice` accepts, for completion and the manual.
---@type table<phaseshift.ValueReader, string[]>
value.choices = {}

---@param choices string[]
---@return phaseshift.ValueReader
function value.choice(choices)
  local function read(given, flag)
    given = value.name(given, flag)
    if not require("phaseshift.tables").find(choices, given) then
      require("phaseshift.suggest").unknown(flag, given, choices)
    end
    return given
  end
  value.choices[read] = choices
  return read
end

---A Lua list, or text with commas between the items.
---@param read_item phaseshift.ValueReader
---@return phaseshift.ValueReader
function value.list(read_item)
  return function(given, flag)
    local items = {}
    if type(given) == "table" then
      for index, item in ipairs(given) do
        items[index] = read_item(item, flag)
      end
    else
      for item in (value.name(given, flag) .. ","):gmatch("%s*(.-)%s*,") do
        items[#items + 1] = read_item(item, flag)
      end
    end
    if #items == 0 then
      diagnostic.usage(flag .. " cannot be empty")
    end
    return items
  end
end

---Several numbers: text of a given form, or a table with the fields by name or in order.
---@param form string such as "WxH"
---@param separator string a pattern
---@param fields string[]
---@return phaseshift.ValueReader
local function numbers(form, separator, fields)
  local pattern = "^" .. ("(%s*%-?%d+%s*)" .. separator):rep(#fields - 1) .. "(%s*%-?%d+%s*)$"
  return function(given, flag)
    value.expect(given, flag, "string", "table")
    local parts = type(given) == "table" and given or { given:match(pattern) }
    local result = {}
    for index, field in ipairs(fields) do
      local part = parts[field] or parts[index]
      if part == nil then
        diagnostic.usage(
          ("%s takes %s%s"):format(flag, form, parts == given and "" or ", not '" .. given .. "'")
        )
      end
      result[field] = value.integer((field == "x" or field == "y") and 0 or 1, 32767)(part, flag)
    end
    return result
  end
end

---@class phaseshift.Size
---@field width integer
---@field height integer

---@class phaseshift.Rectangle: phaseshift.Size
---@field x integer
---@field y integer

value.size = numbers("WxH, such as 16x16", "[xX]", { "width", "height" })
value.rectangle = numbers("X,Y,W,H, such as 0,0,256,128", ",", { "x", "y", "width", "height" })

return value
