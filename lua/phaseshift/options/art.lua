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
    name = "rect",
    takes = "X,Y,W,H",
    help = "Use only this rectangle of the picture",
    read = value.rectangle,
  },
  {
    name = "order",
    takes = "WAY",
    help = "Number a sheet's frames along its rows (the default) or down its columns",
    read = value.choice { "rows", "columns" },
  },
  {
    name = "frames",
    takes = "A-B",
    help = "Keep only these frames, counted from 0",
    read = function(given, flag)
      return require("phaseshift.art.animation").read_range(value.name(given, flag), flag)
    end,
  },
  { name = "tag", takes = "NAME", help = "Keep only the frames of this Aseprite tag", read = value.name },
  {
    name = "layer",
    takes = "NAMES",
    help = "Draw only these Aseprite layers or groups, even if hidden",
    read = value.list(value.name),
  },
  {
    name = "skip_layer",
    takes = "NAMES",
    help = "Leave out these Aseprite layers or groups",
    read = value.list(value.name),
  },
  {
    name = "slice",
    takes = "NAME",
    help = "The Aseprite slice whose pivot is the sprite's origin, or none",
    read = value.name,
  },
  {
    name = "mask_at",
    takes = "WHERE",
    help = "Each frame's mask is drawn to its right or left, below or above; none ignores NAME_mask.png",
    read = value.choice { "right", "left", "below", "above", "none" },
  },
  {
    name = "mask_solid",
    takes = "COLOUR",
    help = "The colour of a mask where the sprite is solid: '#rrggbb' or clear",
    read = function(given, flag)
      return require("phaseshift.art.mask").read_state(value.text(given, flag), flag)
    end,
  },
  {
    name = "transparent",
    takes = "KEY",
    help = "Also clear: '#rrggbb', index:N, corner (the top-left pixel's colour) or none",
    read = function(given, flag)
      return require("phaseshift.art.key").read(value.text(given, flag), flag)
    end,
  },
}
