-- The sizes of the Game Boy's instructions. Its renderers work out their own times.
local measure = require("phaseshift.resources").module("common/sm83/measure")

return {
  size = function(mnemonic, operands)
    return (measure(function(out)
      out:instruction(mnemonic, operands)
    end))
  end,
}
