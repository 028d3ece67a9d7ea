local diagnostic = require("phaseshift.diagnostic")

---Each pen as NextReg $44 takes it: RRRGGGBB, and then the lowest bit of blue.
---@param palette phaseshift.Pen[]
---@return string
local function encode(palette)
  local bytes, shunned, count = {}, {}, 0
  for index, pen in ipairs(palette) do
    local high = pen.red * 32 + pen.green * 4 + math.floor(pen.blue / 2)
    bytes[index] = string.char(high, pen.blue % 2)
    -- The fallback colour has eight bits, and its blue is never one of these.
    if not shunned[high] and (pen.blue == 1 or pen.blue > 0 and pen.blue % 2 == 0) then
      shunned[high], count = true, count + 1
    end
  end
  if count == 256 then
    diagnostic.raise {
      code = "transparent-colour",
      message = "whichever colour the Next takes as transparent, a pen of this palette would change",
      help = "give two pens the same colour, or make one of them black",
    }
  end
  return table.concat(bytes)
end

---@type phaseshift.Target
return {
  name = "next",
  title = "ZX Spectrum Next, Layer 2",
  cpu = "z80",
  layout = { pixel_bits = { { 0, 1, 2, 3, 4, 5, 6, 7 } }, mask = "none" },
  screen = { width = 256, height = 192 },
  colours = { pens = 256, bits = 3, encode = encode },
  timing = { unit = "T", frame = 70908 },
  memory = 48 * 1024,
  options = { "logical" },
  configure = function(machine, options)
    -- A rule may ask for a mask, and the batch has one palette.
    if not options.blend or options.rules or require("phaseshift.tables").find(options.blend, "mask") then
      machine.colours.clear_pen = 0
    end
    if options.erase then
      diagnostic.usage("next has no compiled erase", "leave out --erase; NAME_erase is there without it")
    end
  end,
  draws = {
    table = "next/table",
    stack = "next/stack",
    compact = "next/compiled",
    align2 = "next/compiled",
    align4 = "next/compiled",
    fast = "next/compiled",
    push = "next/push",
  },
  gallery = "next/gallery",
}
