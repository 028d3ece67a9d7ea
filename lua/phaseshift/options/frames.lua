local value = require("phaseshift.options.value")

local read_axes = value.choice { "x", "y", "xy" }

---@type phaseshift.OptionGroup
return {
  title = "Frames and memory",
  calls = "convert gallery preview bank",
  {
    name = "mirror",
    takes = "AXES",
    help = "Add a flipped copy of each frame: x (left to right), y (top to bottom), or xy for all three",
    read = function(given, flag)
      return given and read_axes(given == true and "x" or given, flag) or nil
    end,
  },
  {
    name = "trim",
    help = "Cut clear borders off; draw offsets keep each frame where it was",
    read = value.flag,
  },
  {
    name = "share",
    help = "Store a sprite's identical frames and phases once; not with --format bin",
    read = value.flag,
    applies = function(machine)
      return machine.kind == "bitmap"
    end,
  },
  {
    name = "tick_rate",
    takes = "HZ",
    help = "Give frames' durations in ticks of this rate, such as 50, and not in milliseconds",
    read = value.integer(1, 1000),
  },
}
