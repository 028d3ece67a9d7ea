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
  memory = 512 * 1024,
}
