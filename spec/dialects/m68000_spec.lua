describe("for every 68000 machine, mode and kind,", function()
  require("spec.support.same_bytes")({ it = it, pending = pending }, "m68000")
end)
