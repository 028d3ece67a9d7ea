-- Loads art in the spec's own process, and shows it as text.
local lfs = require("lfs")
local phaseshift = require("phaseshift")
local shell = require("spec.support.shell")

local look = {}

---Black, white, red and blue, which `frames` shows as 0 to 3.
look.PALETTE = { 0x000000, 0xFFFFFF, 0xFF0000, 0x0000FF }

local root, folders_made = nil, 0

---A new folder holding { [name] = bytes }.
function look.folder(contents)
  root, folders_made = root or shell.temp_dir(), folders_made + 1
  local folder = root .. "/" .. folders_made
  assert(lfs.mkdir(folder))
  for name, bytes in pairs(contents) do
    shell.write(folder .. "/" .. name, bytes)
  end
  return folder
end

function look.load(name, bytes, options)
  return phaseshift.load(look.folder { [name] = bytes } .. "/" .. name, options)
end

---Each frame as its rows between slashes. A colour outside the palette shows as (rrggbb).
function look.frames(sprite, message)
  assert(sprite, message)
  local digits, frames = {}, {}
  for index, rgb in ipairs(look.PALETTE) do
    digits[rgb] = index - 1
  end
  for number, frame in ipairs(sprite.frames) do
    local text = {}
    for at = 0, sprite.width * sprite.height - 1 do
      local red, green, blue = frame:pixel(at % sprite.width, at // sprite.width)
      local rgb = red and red << 16 | green << 8 | blue
      text[at + 1] = (at > 0 and at % sprite.width == 0 and "/" or "")
        .. (rgb and (digits[rgb] or ("(%06x)"):format(rgb)) or ".")
    end
    frames[number] = table.concat(text)
  end
  return frames
end

---The palette indices of the opaque colours, in the order of their first pixels.
function look.indices(sprite)
  local indices = {}
  for position, colour in ipairs(sprite.census:colours()) do
    indices[position] = colour.index
  end
  return indices
end

---Asserts that a call failed with a message that holds `text`.
function look.refused(text, result, message)
  assert(result == nil, "it was not refused")
  assert(message:find(text, 1, true), message)
end

return look
