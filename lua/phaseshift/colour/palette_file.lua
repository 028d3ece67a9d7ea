-- Palettes as paint programs save them.
local diagnostic = require("phaseshift.diagnostic")
local files = require("phaseshift.files")
local path = require("phaseshift.path")

local palette_file = {}

local MOST_COLOURS = 256
local MOST_TEXT_BYTES = 1024 * 1024

---@param message string
---@return any never
local function refuse(message)
  return diagnostic.raise {
    code = "palette-file",
    message = message,
    help = "save it as a GIMP .gpl, a JASC .pal or a .hex in UTF-8, or as an image",
  }
end

---@param line string
---@return integer? rgb
local function from_decimal(line)
  local rgb
  for _, digits in ipairs { (line .. " "):match("^(%d%d?%d?)%s+(%d%d?%d?)%s+(%d%d?%d?)%s") } do
    local level = tonumber(digits, 10)
    if level > 255 then
      return nil
    end
    rgb = (rgb or 0) * 256 + level
  end
  return rgb
end

---@param line string
---@return integer? rgb
local function from_hex(line)
  local digits = line:match("^#?(%x%x%x%x%x%x)$")
  return digits and tonumber(digits, 16)
end

---@class phaseshift.PaletteText
---@field heading? string its first line
---@field preamble integer lines before the colours, the last of them their count if it is `counted`
---@field counted? boolean
---@field remarks string[] patterns of lines to pass over
---@field read fun(line: string): integer?
---@field form string

local DECIMAL = "red, green and blue from 0 to 255"

---@type table<string, phaseshift.PaletteText>
local TEXTS = {
  gpl = {
    heading = "GIMP Palette",
    preamble = 1,
    remarks = { "^#", "^%a+:" },
    read = from_decimal,
    form = DECIMAL,
  },
  pal = {
    heading = "JASC-PAL",
    preamble = 3,
    counted = true,
    remarks = {},
    read = from_decimal,
    form = DECIMAL,
  },
  hex = { preamble = 0, remarks = { "^;" }, read = from_hex, form = "six hexadecimal digits" },
}

---@param bytes string
---@param remarks string[]
---@return { number: integer, text: string }[] lines trimmed, without blank ones and remarks
local function lines_of(bytes, remarks)
  local lines, number = {}, 0
  for line in (bytes:gsub("^\239\187\191", ""):gsub("\r\n?", "\n") .. "\n"):gmatch("([^\n]*)\n") do
    number = number + 1
    local text = line:match("%S.*%S") or line:match("%S")
    for _, remark in ipairs(remarks) do
      text = text and not text:find(remark) and text
    end
    lines[#lines + 1] = text and { number = number, text = text } or nil
  end
  return lines
end

---@param bytes string
---@param format phaseshift.PaletteText
---@return integer[]
local function from_text(bytes, format)
  if #bytes > MOST_TEXT_BYTES then
    refuse("a palette in text may take at most " .. diagnostic.count(MOST_TEXT_BYTES, "byte"))
  elseif bytes:find("%z") then
    refuse("this is binary or UTF-16, and not text in UTF-8")
  end
  local lines, colours = lines_of(bytes, format.remarks), {}
  if format.heading and (lines[1] or {}).text ~= format.heading then
    refuse(("this does not begin with the line '%s'"):format(format.heading))
  end
  for index = format.preamble + 1, #lines do
    colours[#colours + 1] = format.read(lines[index].text)
      or refuse(("line %d is not a colour, which is %s"):format(lines[index].number, format.form))
  end
  if format.counted and colours[1] and tonumber(lines[format.preamble].text) ~= #colours then
    refuse(
      ("line %d does not give the number of colours, %d"):format(lines[format.preamble].number, #colours)
    )
  end
  return colours
end

---An indexed image gives its entries, less any unused ones past the last pen; another its colours as they come.
---@param file string
---@param extension string?
---@param pens integer
---@return integer[]
local function from_image(file, extension, pens)
  if not require("phaseshift.art.formats").is_art(file) then
    refuse("this is not a kind of palette that can be read")
  end
  local sprite =
    assert(require("phaseshift.art").read({ file = file, extension = extension, named = true }, {}))
  local colours, needed = sprite.image:palette_entries(), pens
  for position, colour in ipairs(sprite.census:colours(MOST_COLOURS + 1)) do
    colours[colour.index and colour.index + 1 or position] = colour.rgb
    needed = math.max(needed, colour.index and colour.index + 1 or position)
  end
  for index = #colours, needed + 1, -1 do
    colours[index] = nil
  end
  return colours
end

---@param file string
---@param pens integer how many the machine has
---@return integer[] colours at least one
function palette_file.read(file, pens)
  local colours, fault = diagnostic.catch(function()
    local _, extension = path.stem(file)
    local format = TEXTS[extension]
    local found = format and from_text(files.read(file), format) or from_image(file, extension, pens)
    return found[1] and found or refuse("this palette has no colours")
  end)
  if fault then
    fault.file = file
    diagnostic.raise(fault)
  end
  return colours
end

return palette_file
