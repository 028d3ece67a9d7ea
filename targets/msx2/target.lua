local binary = require("phaseshift.binary")
local tables = require("phaseshift.tables")

---0RRR0BBB and 00000GGG for each pen.
local encode = binary.each(function(pen)
  return string.char(pen.red * 16 + pen.blue, pen.green)
end)

---@type phaseshift.Target
return {
  name = "msx2",
  title = "MSX2, SCREEN 5",
  cpu = "z80",
  layout = { pixel_bits = { { 4, 5, 6, 7 }, { 0, 1, 2, 3 } }, mask = "none" },
  screen = { width = 256, height = 212 },
  timing = { unit = "T", frame = 228 * 262, fetch_wait = 1 },
  memory = 32768,
  colours = { pens = 16, bits = 3, encode = encode },
  vdp = { data = 0x98, control = 0x99, palette = 0x9A, indirect = 0x9B, ram = 0xC000, paged = true },
  hidden_lines = { least = 256 + 212, first = 512 + 212, count = 1024 },
  options = { "logical" },
  configure = function(machine, options)
    local blends = options.blend or { "mask" }
    -- A rule may make any sprite of the batch a masked one.
    if tables.find(blends, "mask") or options.rules then
      machine.colours.clear_pen = 0
    end
    if not tables.find(blends, "stamp") then
      machine.phases, machine.shifter = 1, true
    end
  end,
  draws = { table = "msx2/table" },
  gallery = "msx2/gallery",
}
