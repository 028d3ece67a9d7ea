describe("for every Game Boy machine, mode and kind,", function()
  require("spec.support.same_bytes")({ it = it, pending = pending }, "sm83")
end)
