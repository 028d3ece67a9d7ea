local value = require("phaseshift.options.value")

---@type phaseshift.OptionGroup
return {
  title = "Colours",
  calls = "convert gallery preview bank",
  { name = "colours", calls = "sprite", read = value.list(value.integer(0, 0xFFFFFF)) },
}
