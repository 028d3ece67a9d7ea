-- Output as C arrays and a header.
local asm = require("phaseshift.formats.asm")
local diagnostic = require("phaseshift.diagnostic")
local header = require("phaseshift.formats.c.header")
local outline = require("phaseshift.formats.c.outline")

---@class phaseshift.CFormat: phaseshift.Format
local c = { extension = "c" }

-- The blitter reads only whole words of chip RAM.
local CHIP_RAM = [[
#ifndef PS_CHIP
#if defined __VBCC__ || defined __SASC
#define PS_CHIP __chip
#elif defined __chip
#define PS_CHIP __chip __attribute__((aligned(2)))
#else
#define PS_CHIP __attribute__((section(".MEMF_CHIP"), aligned(2)))
#endif
#endif]]

---Arrays, or with --draw assembly that C can call.
---@param job phaseshift.Job
---@return phaseshift.Format
function c.choose(job)
  if job.draw then
    return require("phaseshift.formats.c.calls").format(job)
  end
  for _, option in ipairs { "assembler", "section" } do
    if job.options[option] then
      diagnostic.usage(("--%s has no meaning for --format c without --draw"):format(option))
    end
  end
  return c
end

function c.open(job, file)
  local in_chip_ram = job.machine.cpu == "m68000"
  local declarations, definitions, name = {}, {}, nil
  return {
    add = function(_, item)
      local shape = outline.of(item, true)
      asm.claim(job, item, shape.labels, 1, { name = "C" })
      name = name or item.label
      declarations[#declarations + 1] = ""
      shape:declare(declarations)
      for _, block in ipairs(shape:arrays()) do
        definitions[#definitions + 1] = ("%s%s = {\n%s\n};"):format(
          in_chip_ram and block.width == "byte" and "PS_CHIP " or "",
          shape:declarator(block),
          block.lines[1] and table.concat(block.lines, ",\n") or "    0"
        )
      end
      return item.size
    end,
    -- The source repeats the declarations, since an #include cannot name every file.
    close = function()
      local parts = { header.heading(job), "#include <stdint.h>", in_chip_ram and CHIP_RAM or nil }
      parts[#parts + 1] = table.concat(declarations, "\n") .. "\n"
      parts[#parts + 1] = table.concat(definitions, "\n") .. "\n"
      return {
        { path = file, data = table.concat(parts, "\n") },
        header.beside(job, file, name, declarations),
      }
    end,
  }
end

return c
