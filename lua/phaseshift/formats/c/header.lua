-- The header that goes beside a C or assembly file.
local asm = require("phaseshift.formats.asm")
local diagnostic = require("phaseshift.diagnostic")
local path = require("phaseshift.path")

local header = {}

---@param job phaseshift.Job
---@return string
function header.heading(job)
  return ("/* %s */"):format((asm.heading(job):gsub("%*/", "* /")))
end

---@param job phaseshift.Job
---@param file string? the source's path
---@param name string a label that no other header has
---@param lines string[]
---@return phaseshift.Content
function header.beside(job, file, name, lines)
  local stem, extension = path.stem(file or "")
  if extension == "h" then
    diagnostic.usage("--output names the source file, and the header goes beside it", "use .c, or .s with --draw")
  end
  local text = '%s\n#ifndef ps_header_%s\n#define ps_header_%s\n\n#include <stdint.h>\n\n#ifdef __cplusplus\nextern "C" {\n#endif\n'
    .. "%s\n\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n"
  return { path = stem .. ".h", data = text:format(header.heading(job), name, name, table.concat(lines, "\n")) }
end

return header
