---@type phaseshift.Target
return {
  name = "bbc",
  title = "BBC Micro",
  cpu = "mos6502",
  modes = {
    {
      mode = "4",
      layout = { pixel_bits = { { 7 }, { 6 }, { 5 }, { 4 }, { 3 }, { 2 }, { 1 }, { 0 } } },
      screen = { width = 320, height = 256 },
      memory = 22 * 1024,
    },
  },
}
