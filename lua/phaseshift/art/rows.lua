-- Art typed as rows of characters: a dot is clear, and digits are pens.
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")

local rows = {}

local BLACK_AND_WHITE = { 0x000000, 0xFFFFFF }

---@param line string
---@param x integer from 0
---@return string text that names a character which may be invisible
local function character_at(line, x)
  local character = line:match("^.[\128-\191]?[\128-\191]?[\128-\191]?", x + 1)
  if character:find("^[!-~]$") then
    return "'" .. character .. "'"
  end
  return character == " " and "a space"
    or "the character of bytes"
      .. character:gsub(".", function(byte)
        return (" %02x"):format(byte:byte())
      end)
end

---@param lines string[]
---@param colours? integer[] 0xRRGGBB for the characters 0-9, a-z and A-Z
---@param first_line? integer the line of its file that row 0 is on
---@return phaseshift.core.Image
function rows.image(lines, colours, first_line)
  local function refuse(fault)
    fault.detail = first_line and fault.y and ("see line %d"):format(first_line + fault.y)
    return diagnostic.check(nil, fault)
  end
  local function read(samples, width, height, top)
    local image, fault = core.read_rows(samples, width, height, colours or BLACK_AND_WHITE)
    if fault and fault.code == "sample" then
      fault.y = fault.y + top
      fault.message = character_at(lines[fault.y + 1], fault.x) .. " is not a pixel"
      fault.help = colours and "use . and a character for each colour"
        or "use . for clear, 0 for off and 1 for ink"
    end
    return image or refuse(fault)
  end
  local width = #(lines[1] or "")
  for index, line in ipairs(lines) do
    if #line ~= width then
      -- A stray character is the likelier cause, and the better message.
      for _, row in ipairs { 1, index } do
        if lines[row] ~= "" then
          read(lines[row], #lines[row], 1, row - 1)
        end
      end
      refuse {
        code = "ragged-rows",
        message = ("row %d has %d characters, but row 0 has %d"):format(index - 1, #line, width),
        help = line == "" and "remove the blank row, or fill it with dots; --frame WxH cuts rows into frames"
          or "fill each row out with dots",
        y = index - 1,
      }
    end
  end
  return read(table.concat(lines), width, #lines, 0)
end

---@param bytes string
---@return string text without a byte order mark
function rows.text(bytes)
  if bytes:find("\0", 1, true) then
    diagnostic.raise {
      code = "encoding",
      message = "this is not UTF-8 text: it holds zero bytes, as UTF-16 does",
      help = "save it as UTF-8",
    }
  end
  return bytes:sub(1, 3) == "\239\187\191" and bytes:sub(4) or bytes
end

---Raises if rows of this size are past a limit, or are too large for one frame and are not to be cut.
---@param width integer
---@param height integer
---@param options table
function rows.check_size(width, height, options)
  diagnostic.check(core.check_image_limits(width, height, 1))
  if not (options.frame or options.rect or options.mask_at) then
    require("phaseshift.sprite").check_size(width, height, 1)
  end
end

---Reads a .rows file. Blank lines around the art, spaces after a row and an indent that all share mean nothing.
---@param bytes string
---@param _ phaseshift.Entry
---@param options table
---@return phaseshift.core.Image
---@return phaseshift.ArtNotes
function rows.read(bytes, _, options)
  local text = rows.text(bytes)
  local size = core.measure_rows(text)
  rows.check_size(size.width, size.height, options)
  local at, blank_lines, lines = size.start + 1, size.lines_before, {}
  local indent = text:sub(at, size.start + size.indent)
  while #lines < size.height do
    local line, after = text:match("^([^\r\n]*)\r?\n?()", at)
    line = line:match("^.*%S") or ""
    if line ~= "" and line:sub(1, #indent) ~= indent then
      diagnostic.raise {
        code = "ragged-rows",
        message = ("line %d is not indented as the first row is"):format(blank_lines + #lines + 1),
        help = "use . for a clear pixel, and give every row the same indent",
        y = #lines,
      }
    end
    lines[#lines + 1], at = line:sub(#indent + 1), after
  end
  return rows.image(lines, nil, 1 + blank_lines), { may_be_solid = true }
end

return rows
