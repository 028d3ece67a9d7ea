local diagnostic = require("phaseshift.diagnostic")
local value = require("phaseshift.options.value")

local MOST_COLOURS = 256

---@param text string
---@return integer? rgb
local function to_rgb(text)
  local digits = text:match("^[#$]?(%x%x%x%x%x%x)$") or text:match("^0[xX](%x%x%x%x%x%x)$")
  local short = text:match("^#(%x%x%x)$")
  digits = digits or short and short:gsub(".", "%0%0")
  return digits and tonumber(digits, 16)
end

---@type phaseshift.ValueReader
local function read_colour(given, flag)
  if type(given) == "number" then
    return value.integer(0, 0xFFFFFF)(given, flag)
  end
  return to_rgb(value.text(given, flag))
    or diagnostic.usage(("%s takes colours such as '#ff8000', not '%s'"):format(flag, given))
end

---A colour, or text that is the number of one of the machine's own.
---@type phaseshift.ValueReader
local function read_pen(given, flag)
  if type(given) == "string" and given:find("^%d%d?%d?$") then
    return { number = tonumber(given) }
  end
  return read_colour(given, flag)
end

---@param read_item phaseshift.ValueReader
---@return phaseshift.ValueReader
local function colour_list(read_item)
  return function(given, flag)
    local list = value.list(read_item)(type(given) == "number" and { given } or given, flag)
    if #list > MOST_COLOURS then
      diagnostic.usage(("%s takes at most %d colours"):format(flag, MOST_COLOURS))
    end
    return list
  end
end

---@type phaseshift.ValueReader
local function read_palette(given, flag)
  if type(given) == "string" and given:find("[./\\]") then
    return { file = value.path(given, flag) }
  end
  return { list = colour_list(read_pen)(given, flag) }
end

---@type phaseshift.OptionGroup
return {
  title = "Colours",
  calls = "convert gallery preview bank",
  {
    name = "ink",
    takes = "COLOURS",
    help = "On a one-bit screen, the colours that are ink, such as '#ffffff,#ffff00'; the rest are off",
    read = colour_list(read_colour),
    applies = function(machine)
      return require("phaseshift.colour.gamut").is_one_bit(machine)
    end,
  },
  {
    name = "palette",
    takes = "PALETTE",
    help = "The colours of the pens, from pen 0: a list, or a .gpl, JASC .pal, .hex or image file",
    read = read_palette,
    whole_batch = true,
    applies = function(machine)
      local gamut = require("phaseshift.colour.gamut")
      return gamut.is_described(machine) or not gamut.is_one_bit(machine)
    end,
  },
  {
    name = "reduce",
    help = "Let colours change where the machine cannot show them all as drawn",
    read = value.flag,
    whole_batch = true,
  },
  { name = "colours", calls = "sprite", read = value.list(value.integer(0, 0xFFFFFF)) },
}
