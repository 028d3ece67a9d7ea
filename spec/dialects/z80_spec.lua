describe("for every Z80 machine, mode and kind,", function()
  require("spec.support.same_bytes")({ it = it, pending = pending }, "z80")
end)
