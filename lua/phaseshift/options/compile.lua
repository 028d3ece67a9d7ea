local kinds = require("phaseshift.compile.kinds")
local value = require("phaseshift.options.value")

---@type phaseshift.OptionGroup
return {
  title = "Compiled sprites",
  calls = "convert runtime gallery bank",
  {
    name = "erase",
    takes = "KIND",
    help = "With a compiled --draw, also compile NAME_erase, as compact, align2, align4 or fast",
    read = value.choice(kinds.names),
    applies = function(machine, given)
      for _, kind in ipairs(given.draw or {}) do
        if
          machine.kind == "bitmap"
          and machine.draws.compact
          and (kinds.alignments[kind] or kind == "auto")
        then
          return true
        end
      end
    end,
  },
}
