-- Tags, durations and pivots, and the options that choose among a file's frames, layers and slices.
local diagnostic = require("phaseshift.diagnostic")
local tables = require("phaseshift.tables")

local animation = {}

local LARGEST_OFFSET = 32767

---@param text string such as "2-5", "2-" or "2"
---@param flag string
---@return { first: integer, last: integer? }
function animation.read_range(text, flag)
  local first, dash, last = text:match("^(%d+)(%-?)(%d*)$")
  first, last = tonumber(first or ""), tonumber(dash == "" and first or last or "")
  if not first or first > (last or first) or (last or first) > 65535 then
    diagnostic.usage(("%s takes frames from 0 to 65535, such as 2-5, 2- or 2, not '%s'"):format(flag, text))
  end
  return { first = first, last = last }
end

---@param kind string such as "tag"
---@param wanted string
---@param names string[]
---@return integer position
local function find(kind, wanted, names)
  for position, name in ipairs(names) do
    if name == wanted then
      return position
    end
  end
  return diagnostic.raise {
    code = "no-such-" .. kind,
    message = ("there is no %s '%s'"):format(kind, wanted),
    help = names[1] and ("choose from '%s'"):format(table.concat(names, "', '")) or "leave that option out",
  }
end

---@param items table[]?
---@return string[]
local function names_of(items)
  local names = {}
  for index, item in ipairs(items or {}) do
    names[index] = item.name
  end
  return names
end

---@param slice table the keys of a slice, by frame
---@param frame_count integer
---@return { x: integer, y: integer }[] offsets
local function offsets_of(slice, frame_count)
  local offsets, key = {}, {}
  for frame = 0, frame_count - 1 do
    key = slice.keys[frame] or key
    offsets[frame + 1] = { x = 0 - (key.x or 0), y = 0 - (key.y or 0) }
    if math.max(math.abs(key.x or 0), math.abs(key.y or 0)) > LARGEST_OFFSET then
      diagnostic.raise {
        code = "pivot",
        message = ("the pivot of slice '%s' is more than %d pixels away"):format(slice.name, LARGEST_OFFSET),
        help = "move it, or add --slice none",
      }
    end
  end
  return offsets
end

---@param notes phaseshift.ArtNotes
---@param frame_count integer
---@param wanted string? --slice
---@return { x: integer, y: integer }[]?
local function choose_offsets(notes, frame_count, wanted)
  local slices = {}
  for _, pivot in ipairs(notes.pivots or {}) do
    slices[#slices + 1] = pivot.slice and { name = pivot.slice, keys = {} }
    slices[#slices].keys[pivot.frame] = pivot
  end
  local names = names_of(slices)
  if wanted == "none" or not wanted and not slices[1] then
    return nil
  elseif not wanted and slices[2] then
    diagnostic.raise {
      code = "pivots",
      message = ("several slices have a pivot: '%s'"):format(table.concat(names, "', '")),
      help = ("choose one, as with --slice '%s', or add --slice none"):format(names[1]),
    }
  end
  return offsets_of(slices[wanted and find("slice", wanted, names) or 1], frame_count)
end

---@param tags phaseshift.Tag[]?
---@param cells integer frames cut from each frame of the file
---@param first integer
---@param last integer
---@return phaseshift.Tag[]? tags that lie wholly in the range, counted from its start
local function tags_within(tags, cells, first, last)
  local kept = {}
  for _, tag in ipairs(tags or {}) do
    local moved = tables.merge({}, tag)
    moved.first, moved.last = tag.first * cells - first, (tag.last + 1) * cells - 1 - first
    kept[#kept + 1] = moved.first >= 0 and moved.last <= last - first and moved or nil
  end
  return kept[1] and kept
end

---@param notes phaseshift.ArtNotes
---@param frame_count integer of the file
---@param cells integer
---@param options table
---@return integer first
---@return integer last
local function chosen_range(notes, frame_count, cells, options)
  local first, last = 0, frame_count * cells - 1
  for _, tag in ipairs(notes.tags or {}) do
    if tag.first > tag.last or tag.last >= frame_count then
      diagnostic.raise {
        code = "tag-range",
        message = ("tag '%s' is of frames %d to %d, but the file has 0 to %d"):format(
          tag.name,
          tag.first,
          tag.last,
          frame_count - 1
        ),
        help = "mend the tag, or export every frame",
      }
    end
  end
  if options.tag then
    local tag = (notes.tags or {})[find("tag", options.tag, names_of(notes.tags))]
    first, last = tag.first * cells, (tag.last + 1) * cells - 1
  end
  local range = options.frames or { first = 0 }
  if first + (range.last or range.first) > last then
    diagnostic.raise {
      code = "frame-range",
      message = ("there is no frame %d, only 0 to %d"):format(range.last or range.first, last - first),
      help = "check --frames, which counts from 0",
    }
  end
  return first + range.first, range.last and first + range.last or last
end

---Settles which frames are kept, and what the sprite knows of them.
---@param notes phaseshift.ArtNotes
---@param frame_count integer of the file
---@param grid table? how each of those is cut
---@param options table
---@return { first: integer, count: integer, tags: table?, durations: table?, offsets: table? }
function animation.choose(notes, frame_count, grid, options)
  for _, names in ipairs { options.layer or {}, options.skip_layer } do
    for _, name in ipairs(names) do
      find("layer", name, notes.layers or {})
    end
  end
  local cells = grid and grid.columns * grid.rows or 1
  local first, last = chosen_range(notes, frame_count, cells, options)
  -- A pivot is a place on the whole canvas, and says nothing of the many frames cut from one.
  local offsets = (cells == 1 or options.slice) and choose_offsets(notes, frame_count, options.slice) or nil
  local chosen = {
    first = first,
    count = last - first + 1,
    tags = tags_within(notes.tags, cells, first, last),
    durations = notes.durations and {},
    offsets = offsets and {},
  }
  for frame = first, last do
    local index, source = frame - first + 1, math.floor(frame / cells) + 1
    if notes.durations then
      chosen.durations[index] = notes.durations[source]
    end
    if offsets then
      local offset = offsets[source]
      chosen.offsets[index] =
        { x = offset.x + (grid and grid.left or 0), y = offset.y + (grid and grid.top or 0) }
    end
  end
  return chosen
end

return animation
