local value = require("phaseshift.options.value")

---@type phaseshift.OptionGroup
return {
  title = "Reading art",
  calls = "convert gallery preview load",
  {
    name = "frame",
    takes = "WxH",
    help = "Cut a sheet into frames of this size, row by row",
    read = value.size,
  },
  {
    name = "margin",
    takes = "N",
    help = "Pixels between the sheet's edges and its frames",
    read = value.integer(0, 8192),
  },
  { name = "spacing", takes = "N", help = "Pixels between frames", read = value.integer(0, 8192) },
  {
    name = "transparent",
    takes = "KEY",
    help = "Also clear: '#rrggbb', index:N, corner (the top-left pixel's colour) or none",
    read = function(given, flag)
      return require("phaseshift.art.key").read(value.text(given, flag), flag)
    end,
  },
}
