local value = require("phaseshift.options.value")

---@type phaseshift.OptionGroup
return {
  title = "Build systems",
  calls = "convert",
  {
    name = "bank_size",
    takes = "BYTES",
    help = "Split the output into memory banks of this size, such as 16K, and write an index",
    whole_batch = true,
    read = value.integer(16, 0x10000),
  },
  {
    name = "depfile",
    takes = "FILE",
    help = "Also write a Make rule that lists every file and folder read",
    calls = "convert gallery preview",
    whole_batch = true,
    read = value.path,
  },
  {
    name = "report",
    takes = "FILE",
    help = "Also write the sprites, outputs and diagnostics as JSON",
    calls = "convert gallery preview",
    whole_batch = true,
    read = value.path,
  },
  {
    name = "prune",
    help = "Keep a record in the output folder, and remove recorded outputs whose art is gone",
    whole_batch = true,
    read = value.flag,
  },
  {
    name = "watch",
    help = "Run again whenever the art changes, until interrupted",
    calls = "convert gallery preview",
    whole_batch = true,
    -- The command takes this one for itself.
    read = function()
      require("phaseshift.diagnostic").usage("watch is for the command: a script's call would never return")
    end,
  },
  { name = "inputs", calls = "convert gallery preview", whole_batch = true, read = value.callback },
}
