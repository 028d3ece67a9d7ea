-- A Make rule that lists what a command read.
local depfile = {}

local ALWAYS = "phaseshift-always"

---@param file string
---@return string? word nil if Make, Ninja and CMake do not agree on a way to spell the name
local function spell(file)
  local rest = file:gsub("^%a:/", ""):gsub("[%w_./+,@ #$\128-\255-]", "")
  if rest ~= "" or file:find(" $") then
    return nil
  end
  -- A name that begins with a dot may be one of Make's special targets.
  return (file:gsub("^%.%u", "./%0"):gsub("[ #]", "\\%0"):gsub("%$", "$$"))
end

---An input whose name cannot be spelt makes the target always out of date, which is slow but never wrong.
---@param target string
---@param inputs string[]
---@return string? text nil if the target's own name cannot be spelt
function depfile.text(target, inputs)
  local head = spell(target)
  if not head then
    return nil
  end
  local words, seen = {}, {}
  for _, input in ipairs(inputs) do
    local word = spell(input) or ALWAYS
    words[#words + 1] = not seen[word] and word or nil
    seen[word] = true
  end
  -- The empty rules keep Make going when an input has been deleted.
  return ("%s: \\\n  %s\n\n%s:\n"):format(head, table.concat(words, " \\\n  "), table.concat(words, ":\n"))
end

return depfile
