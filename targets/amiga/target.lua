local binary = require("phaseshift.binary")
local diagnostic = require("phaseshift.diagnostic")

local LONGEST_SIDE, MOST_CHIP_RAM = 8192, 2 * 1024 * 1024

---@param screen phaseshift.Size
---@param planes integer
local function check_screen(screen, planes)
  if screen.width % 16 ~= 0 then
    diagnostic.usage("--screen needs a width that is a multiple of 16 on amiga")
  elseif screen.width > LONGEST_SIDE or screen.height > LONGEST_SIDE then
    diagnostic.usage(("--screen is limited to %d pixels each way"):format(LONGEST_SIDE))
  elseif screen.width / 8 * screen.height * planes > MOST_CHIP_RAM then
    diagnostic.usage("--screen is larger than 2 MiB, the most chip RAM that an Amiga has")
  end
end

---@param machine phaseshift.Machine
---@param options table
local function configure(machine, options)
  local layout = machine.layout --[[@as phaseshift.Layout]]
  layout.planes = options.planes or layout.planes
  if options.interleaved then
    layout.plane_nesting = "line"
  end
  if options.screen then
    check_screen(options.screen, layout.planes)
    machine.screen.width, machine.screen.height = options.screen.width, options.screen.height
  end
  if options.shift == "hardware" then
    if options.phases then
      diagnostic.usage("--phases has no meaning with --shift hardware, which draws one phase at any X")
    end
    machine.phases, machine.shifter = 1, true
  end
end

---A word for each of COLOR00 onwards: $0RGB.
local encode = binary.each(function(pen)
  return string.char(pen.red, pen.green * 16 + pen.blue)
end)

---@type phaseshift.Target
return {
  name = "amiga",
  title = "Amiga (OCS)",
  cpu = "m68000",
  layout = {
    pixel_bits = { { 7 }, { 6 }, { 5 }, { 4 }, { 3 }, { 2 }, { 1 }, { 0 } },
    unit_bytes = 2,
    mask = "opaque",
    mask_nesting = "block",
  },
  screen = { width = 320, height = 256 },
  colours = { bits = 4, encode = encode },
  timing = {
    unit = "cycles",
    frame = 313 * 454,
    left_out = "the blitter's time, and waits for it and for chip RAM",
  },
  memory = 512 * 1024,
  options = { "planes", "interleaved", "screen", "shift", "behind" },
  configure = configure,
  draws = { table = "amiga/table" },
  gallery = "amiga/gallery",
  starter = { planes = 4 },
}
