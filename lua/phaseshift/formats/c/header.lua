-- The header that goes beside a C or assembly file.
local asm = require("phaseshift.formats.asm")
local diagnostic = require("phaseshift.diagnostic")
local path = require("phaseshift.path")

local header = {}

local HEADER = [[
%s
#ifndef ps_header_%s
#define ps_header_%s

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
%s

#ifdef __cplusplus
}
#endif

#endif
]]

---@param job phaseshift.Job
---@return string
function header.heading(job)
  return ("/* %s */"):format((asm.heading(job):gsub("%*/", "* /")))
end

---@param job phaseshift.Job
---@param file string? the source's path
---@param name string? a label that no other header has
---@param lines string[]
---@return phaseshift.Content
function header.beside(job, file, name, lines)
  local stem, extension = path.stem(file or "")
  if extension == "h" then
    diagnostic.usage(
      "--output names the source file, and the header goes beside it",
      "use .c, or .s with --draw"
    )
  end
  local text = HEADER:format(header.heading(job), name or "", name or "", table.concat(lines, "\n"))
  return { path = stem .. ".h", data = text }
end

return header
