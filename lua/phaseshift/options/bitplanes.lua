local value = require("phaseshift.options.value")

---@type phaseshift.OptionGroup
return {
  title = "Bitplanes (Amiga)",
  calls = "convert runtime gallery preview bank clip",
  {
    name = "planes",
    takes = "N",
    help = "The screen's depth, from 1 (the default) to 5",
    special = true,
    whole_batch = true,
    read = value.integer(1, 5),
    guard = function(job)
      return { ("%d"):format(job.machine.layout.planes) }
    end,
  },
  {
    name = "interleaved",
    help = "The planes take turns line by line, in the screen and in the bank, so that a sprite is one blit",
    special = true,
    whole_batch = true,
    read = value.flag,
    guard = function(job)
      return { job.options.interleaved and "on" or "off" }
    end,
  },
  {
    name = "screen",
    takes = "WxH",
    help = "The size of the bitmap that is drawn in; by default 320x256",
    special = true,
    whole_batch = true,
    read = value.size,
    guard = function(job)
      return { ("%dx%d"):format(job.machine.screen.width, job.machine.screen.height) }
    end,
  },
  {
    name = "shift",
    takes = "HOW",
    help = "stored (the default) keeps every phase; hardware keeps one, which the blitter shifts to any X",
    special = true,
    whole_batch = true,
    read = value.choice { "stored", "hardware" },
    guard = function(job)
      return { job.options.shift or "stored" }
    end,
  },
}
