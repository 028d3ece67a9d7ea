describe("for every 6502 machine, mode and kind,", function()
  require("spec.support.same_bytes")({ it = it, pending = pending }, "mos6502")
end)
