---@type phaseshift.Target
return {
  name = "spectrum",
  title = "ZX Spectrum 48K and 128K",
  cpu = "z80",
  layout = { pixel_bits = { { 7 }, { 6 }, { 5 }, { 4 }, { 3 }, { 2 }, { 1 }, { 0 } } },
  screen = { width = 256, height = 192 },
  memory = 48 * 1024 - 6912,
}
