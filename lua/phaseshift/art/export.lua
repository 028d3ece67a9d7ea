-- The JSON that Aseprite exports with a sheet, with its frames as a hash or as an array.
local diagnostic = require("phaseshift.diagnostic")
local json = require("phaseshift.art.json")
local lfs = require("lfs")
local path = require("phaseshift.path")
local picture = require("phaseshift.art.picture")
local sprite = require("phaseshift.sprite")

local export = {}

local DIRECTIONS = { forward = true, reverse = true, pingpong = true, pingpong_reverse = true }
local USUAL_DURATION = 100
local LARGEST = 1000000000

---@param message string
---@param help? string
---@return any never
local function refuse(message, help)
  return diagnostic.raise {
    code = "export",
    message = message,
    help = help or "export the sheet and its JSON again",
  }
end

---@param value any
---@return table value or an empty one, if it is not a table
local function object(value)
  return type(value) == "table" and value or {}
end

---@param holder any
---@param key string
---@param owner string what the holder is, for the message
---@param low? integer by default 0
---@return integer
local function whole(holder, key, owner, low)
  local number = tonumber(object(holder)[key] or "")
  if not number or number % 1 ~= 0 or number < (low or 0) or number > LARGEST then
    refuse(("%s has no whole number for '%s'"):format(owner, key))
  end
  return math.floor(number --[[@as number]])
end

---@param document any
---@return boolean
function export.is(document)
  for _, frame in pairs(object(object(document).frames)) do
    if type(object(frame).frame) == "table" then
      return true
    end
  end
  return false
end

---The picture that meta.image names, which may be a path on another computer; else the JSON's namesake.
---@param document table
---@param file string
---@return string
function export.find_sheet(document, file)
  local named, folder, stem = object(document.meta).image, path.split(file), path.stem(file)
  local candidates = { stem .. ".png", stem .. ".PNG" }
  if type(named) == "string" and not named:find("%z") then
    named = named:gsub("\\", "/")
    local bare = folder .. select(2, path.split(named))
    table.insert(candidates, 1, (bare:gsub("%.%a+$", string.lower)))
    table.insert(candidates, 1, (bare:gsub("%.%a+$", string.upper)))
    table.insert(candidates, 1, bare)
    table.insert(candidates, 1, folder .. named)
    candidates[#candidates + 1] = named:find("^%a?:?/") and named or nil
  end
  for _, candidate in ipairs(candidates) do
    if lfs.attributes(candidate, "mode") == "file" then
      return candidate
    end
  end
  return refuse(
    type(named) == "string" and ("its picture, %s, is missing"):format(named) or "it names no picture",
    ("put the sheet at %s.png, or correct meta.image"):format(stem)
  )
end

---A parser forgets the order of an object's keys and hides a repeated one, so they are taken from the text.
---@param text string valid JSON
---@return string[] keys of the object "frames"
local function frame_keys(text)
  local plain = text:gsub("\\.", "__")
  local keys, depth, section, at = {}, 0, nil, plain:find('[{}"]')
  while at do
    local character, last = plain:sub(at, at), at
    if character == '"' then
      last = plain:find('"', at + 1, true) or #plain
      if depth <= 2 and plain:find("^%s*:", last + 1) then
        local key = json.decode(text:sub(at, last))
        section = depth == 1 and key or section
        keys[#keys + 1] = depth == 2 and section == "frames" and key or nil
      end
    else
      depth = depth + (character == "{" and 1 or -1)
    end
    at = plain:find('[{}"]', last + 1)
  end
  return keys
end

---@param frames table
---@param text string
---@return { name: string, frame: table, number: integer? }[]
local function listed(frames, text)
  local list, seen = {}, {}
  for index, frame in ipairs(frames) do
    list[index] = { name = tostring(object(frame).filename), frame = object(frame) }
  end
  for index, key in ipairs(list[1] and {} or frame_keys(text)) do
    if seen[key] then
      refuse(("two frames are named '%s'"):format(key), "export an array, or put {frame} in the names")
    end
    list[index], seen[key] = { name = key, frame = object(frames[key]) }, true
  end
  return list
end

---Gives each item its `number`, if the names differ in that alone.
---@param list table[]
---@return string? ending what follows the numbers
local function number(list)
  local seen, opening, ending = {}, nil, nil
  for _, item in ipairs(list) do
    local after, digits, before = item.name:reverse():match("^(%D*)(%d+)(.*)$")
    item.number = digits and #digits < 10 and tonumber(digits:reverse())
    opening, ending = opening or before, ending or after
    if not item.number or seen[item.number] or before ~= opening or after ~= ending then
      return nil
    end
    seen[item.number] = true
  end
  return ending and ending:reverse()
end

---Aseprite counts from 0, or on request from 1. Tags always count from 0, so one on the last frame may tell.
---@param list table[] numbered
---@param tags phaseshift.Tag[]
---@return integer number that frame 0 has, or would have had
local function first_number(list, tags)
  for _, tag in ipairs(tags) do
    if tag.last == list[#list].number then
      return 0
    end
  end
  return list[1].number == 1 and 1 or 0
end

---@param frames table
---@param text string
---@param tags phaseshift.Tag[]
---@return (table|false)[] frames with false for an empty one that the export left out
local function in_order(frames, text, tags)
  local list, ordered = listed(frames, text), {}
  local ending = number(list)
  if ending and not frames[1] then
    table.sort(list, function(a, b)
      return a.number < b.number
    end)
  end
  -- Under Aseprite's own naming, a number is the frame's place in the animation.
  local has_places = ending == ".ase" or ending == ".aseprite"
  local previous = has_places and first_number(list, tags) - 1
  for _, item in ipairs(list) do
    local gap = has_places and math.max(item.number - previous - 1, 0) or 0
    previous = item.number
    sprite.check_size(1, 1, #ordered + gap + 1)
    for _ = 1, gap do
      ordered[#ordered + 1] = false
    end
    ordered[#ordered + 1] = item.frame
  end
  return ordered
end

---@param frame table
---@param owner string
---@return table piece for `Image:assemble`
---@return integer width of the whole frame
---@return integer height
local function piece_of(frame, owner)
  if frame.rotated == true then
    refuse(owner .. " is rotated on the sheet", "export it without rotation")
  end
  local place = frame.frame
  local kept = frame.spriteSourceSize or { x = 0, y = 0, w = object(place).w, h = object(place).h }
  local width, height = whole(kept, "w", owner), whole(kept, "h", owner)
  local padding = (whole(place, "w", owner) - width) / 2
  if padding < 0 or padding % 1 ~= 0 or whole(place, "h", owner) ~= height + 2 * padding then
    refuse(owner .. " has one size on the sheet and another in spriteSourceSize")
  end
  local piece = {
    left = whole(place, "x", owner) + padding,
    top = whole(place, "y", owner) + padding,
    width = width,
    height = height,
    x = whole(kept, "x", owner),
    y = whole(kept, "y", owner),
  }
  return piece, whole(frame.sourceSize or kept, "w", owner), whole(frame.sourceSize or kept, "h", owner)
end

---@param meta table
---@return phaseshift.Tag[]
local function tags_of(meta)
  local tags = {}
  for index, tag in ipairs(object(meta.frameTags)) do
    local owner, direction = ("tag %d"):format(index - 1), object(tag).direction or "forward"
    if type(object(tag).name) ~= "string" or not DIRECTIONS[direction] then
      refuse(owner .. " has no name, or no known direction")
    end
    tags[index] = {
      name = tag.name,
      first = whole(tag, "from", owner),
      last = whole(tag, "to", owner),
      direction = direction,
      repeats = tag["repeat"] and whole(tag, "repeat", owner) or 0,
    }
  end
  return tags
end

---@param meta table
---@return table[]
local function pivots_of(meta)
  local pivots = {}
  for _, slice in ipairs(object(meta.slices)) do
    local keys, name = object(object(slice).keys), tostring(object(slice).name)
    local owner, has_pivot = ("slice '%s'"):format(name), false
    for _, key in ipairs(keys) do
      has_pivot = has_pivot or object(key).pivot ~= nil
    end
    for index, key in ipairs(has_pivot and keys or {}) do
      local pivot = { slice = index == 1 and name or nil, frame = whole(key, "frame", owner) }
      for _, axis in ipairs(key.pivot and { "x", "y" } or {}) do
        pivot[axis] = whole(key.bounds, axis, owner, -LARGEST) + whole(key.pivot, axis, owner, -LARGEST)
      end
      pivots[#pivots + 1] = pivot
    end
  end
  return pivots
end

---@param notes phaseshift.ArtNotes
---@param size any meta.size
---@param image phaseshift.core.Image
local function check_sheet(notes, size, image)
  local width, height, frame_count = image:size()
  if
    frame_count > 1
    or size and (whole(size, "w", "meta.size") ~= width or whole(size, "h", "meta.size") ~= height)
  then
    refuse(("%s is %dx%d, and is not the sheet that meta.size describes"):format(notes.sheet, width, height))
  end
  for index, piece in ipairs(notes.pieces) do
    if piece.left + piece.width > width or piece.top + piece.height > height then
      refuse(("frame %d lies outside %s, which is %dx%d"):format(index - 1, notes.sheet, width, height))
    elseif piece.x + piece.width > notes.width or piece.y + piece.height > notes.height then
      refuse(("frame %d lies outside its own sourceSize"):format(index - 1))
    end
  end
end

---@param document table
---@param text string that it was parsed from
---@param file string
---@return phaseshift.core.Image sheet
---@return phaseshift.ArtNotes
function export.read(document, text, file)
  local meta = object(document.meta)
  local notes = { pieces = {}, durations = {}, tags = tags_of(meta), pivots = pivots_of(meta) }
  for index, frame in ipairs(in_order(document.frames, text, notes.tags)) do
    local owner = ("frame %d"):format(index - 1)
    notes.pieces[index] = { left = 0, top = 0, width = 0, height = 0, x = 0, y = 0 }
    notes.durations[index] = frame and frame.duration and whole(frame, "duration", owner) or USUAL_DURATION
    if frame then
      local piece, width, height = piece_of(frame, owner)
      if notes.width and (width ~= notes.width or height ~= notes.height) then
        refuse(
          ("%s is %dx%d, but an earlier one is %dx%d"):format(owner, width, height, notes.width, notes.height),
          "export each sprite by itself"
        )
      end
      notes.pieces[index], notes.width, notes.height = piece, width, height
    end
  end
  sprite.check_size(notes.width or 0, notes.height or 0, #notes.pieces)
  notes.sheet = export.find_sheet(document, file)
  local image = picture.companion(notes.sheet)
  check_sheet(notes, meta.size, image)
  return image, notes
end

return export
