-- Writes the fuzzers' first inputs under the folder that it is given.
local shell = require("spec.support.shell")

for name, bytes in pairs(require("spec.art.samples")) do
  local is_text = name:find("%.json$") or name:find("%.rows$")
  shell.write(("%s/%s/%s"):format(arg[1], is_text and "text" or "picture", name), bytes)
end
