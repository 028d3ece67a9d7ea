-- Prints phaseshift/layouts.h, the machines' bitmap layouts for C callers, from their descriptions in targets/.
local machine = require("phaseshift.machine")
local resources = require("phaseshift.resources")

local TEMPLATE = [[
#define PS_SCREEN_%s ((ps_window){0, 0, %d, %d})
#define PS_LAYOUT_%s \
    ((ps_layout){%d, %d, %d, %d, {%s}, \
                 PS_MASK_%s, PS_BY_%s, PS_BY_%s, PS_ROWS_%s, %s, %s, %s})
]]

---@param mode phaseshift.Machine
local function describe(mode)
  local layout = mode.layout --[[@as phaseshift.Layout]]
  local name = (mode.name .. (mode.mode and "_" .. mode.mode or "")):upper()
  local pixels = {}
  for index, bits in ipairs(layout.pixel_bits) do
    pixels[index] = "{" .. table.concat(bits, ", ") .. "}"
  end
  print(
    TEMPLATE:format(
      name,
      mode.screen.width,
      mode.screen.height,
      name,
      layout.unit_bytes,
      #pixels,
      #layout.pixel_bits[1],
      layout.planes,
      table.concat(pixels, ", "),
      layout.mask:upper(),
      layout.mask_nesting:upper(),
      layout.plane_nesting:upper(),
      layout.row_order:upper(),
      tostring(layout.right_to_left),
      tostring(layout.zigzag),
      tostring(layout.column_major)
    )
  )
end

print("/* The screen and default bank layout of each bitmap machine and mode. Made by phaseshift. */")
print("#ifndef PHASESHIFT_LAYOUTS_H\n#define PHASESHIFT_LAYOUTS_H\n\n#include <phaseshift/clip.h>\n")
for _, name in ipairs(resources.machines()) do
  for _, changes in ipairs(machine.describe(name).modes or { {} }) do
    local mode = machine.resolve { target = name, mode = changes.mode }
    if mode.layout then
      describe(mode)
    end
  end
end
print("#endif")
