-- Prints the files named by its arguments as C, with argparse after them.
local core = require("phaseshift.core")
local files = require("phaseshift.files")

local entries = {}

---@param name string
---@param file string
local function embed(name, file)
  local bytes = files.read(file)
  local array = ("file_%d"):format(#entries)
  local lines = core.format_bytes(bytes .. "\0", 0, #bytes + 1, "", ",\n")
  print(("static const unsigned char %s[] = {\n%s};"):format(array, lines))
  entries[#entries + 1] = ("{%q, %s, %d},"):format(name, array, #bytes)
end

print('#include "embedded.h"')
for _, file in ipairs(arg) do
  embed(file, file)
end
embed("lua/argparse.lua", debug.getinfo(require("argparse")().parse, "S").source:sub(2))
print(("const embedded_file embedded_files[] = {\n%s\n{0}};"):format(table.concat(entries, "\n")))
