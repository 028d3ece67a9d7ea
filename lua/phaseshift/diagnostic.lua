-- Faults as tables. Inside the library they are raised; the public API catches and returns them.
local diagnostic = {}

---@class phaseshift.Diagnostic
---@field code string a name that never changes, such as "pen-range"
---@field message string what was found, and what is allowed
---@field severity? "error"|"warning"|"note" an error unless given
---@field file? string
---@field frame? integer from 0
---@field x? integer from 0
---@field y? integer from 0
---@field notes? string[]
---@field help? string how to put it right
---@field usage? boolean the call is at fault, and not the art

local Fault = {}

---Raises an error diagnostic.
---@param fields phaseshift.Diagnostic
---@return any never
function diagnostic.raise(fields)
  fields.severity = "error"
  error(setmetatable(fields, Fault), 0)
end

---Makes a diagnostic that is reported, and not raised, print as one that is.
---@param fields phaseshift.Diagnostic a warning, unless its severity says otherwise
---@return phaseshift.Diagnostic
function diagnostic.new(fields)
  fields.severity = fields.severity or "warning"
  return setmetatable(fields, Fault)
end

---Raises a fault in the options.
---@param message string
---@param help? string
---@return any never
function diagnostic.usage(message, help)
  return diagnostic.raise { code = "usage", message = message, help = help, usage = true }
end

---Passes on the result of a `phaseshift.core` call, or raises its failure.
---@generic T
---@param result T?
---@param fault? table
---@return T
function diagnostic.check(result, fault)
  if result == nil and fault then
    fault.notes, fault.detail = { fault.detail }, nil
    if fault.x then
      fault.message = ("%s: %s"):format(diagnostic.place(fault), fault.message)
    end
    diagnostic.raise(fault)
  end
  return result
end

---Calls `action`. Returns its result, or nil and the diagnostic that it raised. Other errors pass through.
---@param action function
---@return any result
---@return phaseshift.Diagnostic? fault
function diagnostic.catch(action, ...)
  local ok, result = pcall(action, ...)
  if ok then
    return result
  elseif getmetatable(result) == Fault then
    return nil, result
  elseif result == "not enough memory" then
    return nil, { severity = "error", code = "memory", message = "there is not enough memory" }
  end
  error(result, 0)
end

---@param place { frame: integer?, x: integer?, y: integer? }
---@return string text such as "frame 2, pixel (5,11)"
function diagnostic.place(place)
  return ("frame %d, pixel (%d,%d)"):format(place.frame, place.x, place.y)
end

---Shows control characters as escapes, so that a name cannot add a line or steer a terminal.
---@param text string
---@return string
function diagnostic.printable(text)
  return (
    text:gsub("[%z\1-\31\127]", function(character)
      return ("\\x%02x"):format(character:byte())
    end)
  )
end

---@param count integer
---@param noun string in the singular
---@return string text such as "1,024 bytes"
function diagnostic.count(count, noun)
  local digits = ("%.0f"):format(count)
  if count >= 1000 then
    digits = digits:reverse():gsub("%d%d%d", "%0,"):reverse():gsub("^,", "")
  end
  return digits .. " " .. noun .. (count == 1 and "" or "s")
end

---@param fault phaseshift.Diagnostic
---@return string text one or more lines, with no final newline
function diagnostic.format(fault)
  local lines =
    { ("%s: %s: %s [%s]"):format(fault.file or "phaseshift", fault.severity, fault.message, fault.code) }
  for _, note in ipairs(fault.notes or {}) do
    lines[#lines + 1] = "  note: " .. note
  end
  lines[#lines + 1] = fault.help and "  help: " .. fault.help
  for index, line in ipairs(lines) do
    lines[index] = diagnostic.printable(line)
  end
  return table.concat(lines, "\n")
end

---@param faults phaseshift.Diagnostic[]
---@return phaseshift.Diagnostic[] errors without the warnings and notes
function diagnostic.errors(faults)
  local errors = {}
  for _, fault in ipairs(faults) do
    if fault.severity == "error" then
      errors[#errors + 1] = fault
    end
  end
  return errors
end

---@param faults phaseshift.Diagnostic[]
---@return boolean
function diagnostic.any_usage(faults)
  for _, fault in ipairs(faults) do
    if fault.usage then
      return true
    end
  end
  return false
end

Fault.__tostring = diagnostic.format

return diagnostic
