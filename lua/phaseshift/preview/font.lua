-- Capitals of 3x5 pixels, for the captions of a contact sheet.
local ascii = require("phaseshift.ascii")
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")

local font = { WIDTH = 4, HEIGHT = 5 }

local CHARACTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_,"
---An octal digit for each row of each character.
local SHAPES = [[
  75557 26227 71747 71317 55711 74717 74757 71122 75757 75717 25755 65656 34443 65556 74647 74644 34553 55755 72227
  11152 55655 44447 57755 65555 25552 65644 25563 65655 34216 72222 55557 55552 55775 55255 55222 71247 00007 00024]]
local ROWS = { [0] = "....", "..0.", ".0..", ".00.", "0...", "0.0.", "00..", "000." }

local shapes = {}
for shape in SHAPES:gmatch("%d+") do
  shapes[#shapes + 1] = shape
end

---@param text string characters that the font lacks are left blank
---@return phaseshift.core.Pens
function font.pens(text)
  local samples = {}
  for row = 1, font.HEIGHT do
    for character in ascii.upper(text):gmatch(".") do
      local shape = shapes[CHARACTERS:find(character, 1, true)] or "00000"
      samples[#samples + 1] = ROWS[tonumber(shape:sub(row, row))]
    end
  end
  local image =
    diagnostic.check(core.read_rows(table.concat(samples), #text * font.WIDTH, font.HEIGHT, { 0 }))
  return diagnostic.check(image:census()):pens("\0")
end

return font
