local value = require("phaseshift.options.value")

---@param machine phaseshift.Machine
---@return boolean
local function has_layout(machine)
  return machine.layout ~= nil
end

---@type phaseshift.OptionGroup
return {
  title = "Bank layout",
  calls = "convert preview bank clip",
  {
    name = "phases",
    takes = "N",
    help = "Store fewer, evenly spaced phases (a power of two); X rounds down to a stored one",
    calls = "convert runtime gallery preview bank clip",
    read = value.integer(1, 16),
    applies = function(machine)
      return machine.phases ~= nil
    end,
    guard = function(job)
      return { job.machine.phases_fixed and ("%d"):format(job.phases) or nil }
    end,
  },
  {
    name = "preset",
    takes = "NAME",
    help = "The layout of another library: sp1, cpctelera, cpctelera-solid, cpctelera-gray, cpctelera-zigzag or ace",
    calls = "convert preview bank",
    whole_batch = true,
    read = value.text,
  },
  {
    name = "row_order",
    takes = "ORDER",
    help = "linear, zigzag (every second row runs backwards), gray (0 1 3 2 6 7 5 4) or bottom_up",
    read = value.choice { "linear", "zigzag", "gray", "bottom_up" },
    applies = has_layout,
  },
  {
    name = "column_order",
    takes = "ORDER",
    help = "left_to_right, right_to_left, or column_major to store whole columns in turn",
    read = value.choice { "left_to_right", "right_to_left", "column_major" },
    applies = has_layout,
  },
  {
    name = "mask",
    takes = "KIND",
    help = "What a set bit of the mask means: keep (the background) or opaque; none stores no mask",
    read = value.choice { "keep", "opaque", "none" },
    applies = has_layout,
  },
  {
    name = "mask_nesting",
    takes = "LEVEL",
    help = "Mask and image alternate by unit, by line or by block (the whole phase)",
    read = value.choice { "unit", "line", "block" },
    applies = function(machine)
      return machine.layout and machine.layout.mask ~= "none"
    end,
  },
  { name = "layout", read = value.record, applies = has_layout },
}
