---@type phaseshift.Target
return {
  name = "spectrum",
  title = "ZX Spectrum 48K and 128K",
  cpu = "z80",
  layout = { pixel_bits = { { 7 }, { 6 }, { 5 }, { 4 }, { 3 }, { 2 }, { 1 }, { 0 } } },
  screen = { width = 256, height = 192 },
  timing = { unit = "T", frame = 312 * 224, left_out = "memory contention" },
  memory = 48 * 1024 - 6912,
  phases_fixed = true,
  options = { "attribute", "behind", "logical" },
  configure = function(_, options)
    local window = options.clip
    if options.attribute and window and (window.y % 8 ~= 0 or window.height % 8 ~= 0) then
      require("phaseshift.diagnostic").usage(
        "--attribute colours whole cells, so --clip needs Y and H to be multiples of 8"
      )
    end
  end,
  draws = {
    table = "spectrum/table",
    stack = "spectrum/stack",
    compact = "spectrum/compiled",
    align2 = "spectrum/compiled",
    align4 = "spectrum/compiled",
    fast = "spectrum/compiled",
  },
  gallery = "spectrum/gallery",
}
