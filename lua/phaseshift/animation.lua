-- The tables that any kind of bank has beside its pictures: draw offsets, durations, and the frames of each tag.
local ascii = require("phaseshift.ascii")
local cpus = require("phaseshift.cpu")
local diagnostic = require("phaseshift.diagnostic")
local label = require("phaseshift.label")

local animation = {}

local LARGEST_WORD = 65535
local VALUES_A_LINE = 16

---@class phaseshift.Animation
---@field constants { name: string, value: integer }[]
---@field tables { name: string, width: "byte"|"word", values: integer[] }[]
---@field size integer

---@class phaseshift.BankTag
---@field name string as the artist wrote it
---@field label string what its labels begin with
---@field frames integer[] in the order of play
---@field durations integer[]?
---@field repeats integer how often `frames` is played; 0 is for ever

---@param what string
---@param help string
local function refuse(what, help)
  diagnostic.raise {
    code = "animation-limit",
    message = what .. ", but a table holds at most 65,535",
    help = help,
  }
end

---A ping-pong that ends is written out whole, since each direction counts as one of its repeats.
---@param tag phaseshift.Tag
---@return integer[] frames
---@return integer repeats
local function play_order(tag)
  local span, repeats = tag.last - tag.first, tag.repeats or 0
  local direction, length = tag.direction or "forward", span + 1
  if direction:find("^pingpong") and span > 0 then
    length, repeats = repeats == 0 and 2 * span or repeats * span + 1, math.min(repeats, 1)
  end
  if length > LARGEST_WORD then
    refuse(
      ("the tag '%s' plays %s"):format(tag.name, diagnostic.count(length, "frame")),
      "repeat it less often"
    )
  end
  local frames = {}
  for step = 0, length - 1 do
    local along = span == 0 and 0 or span - math.abs(span - step % (2 * span))
    frames[step + 1] = direction:find("reverse$") and tag.last - along or tag.first + along
  end
  return frames, repeats
end

---@param sprite phaseshift.Sprite
---@param tick_rate? integer
---@return integer[]?
local function durations_of(sprite, tick_rate)
  if not sprite.durations then
    return nil
  end
  local durations = {}
  for index, milliseconds in ipairs(sprite.durations) do
    durations[index] = tick_rate and math.max(1, math.floor(milliseconds * tick_rate / 1000 + 0.5))
      or milliseconds
    if durations[index] > LARGEST_WORD then
      refuse(("frame %d has a duration of %d"):format(index - 1, durations[index]), "add --tick-rate 50")
    end
  end
  return durations
end

---Tags may have any name, and two may have the same one. Some assemblers do not tell cases apart.
---@param stem string
---@param taken table<string, integer>
---@return string
local function unique(stem, taken)
  local name, key = stem, ascii.lower(stem)
  while taken[ascii.lower(name)] do
    taken[key] = taken[key] + 1
    name = ("%s_%d"):format(stem, taken[key])
  end
  taken[ascii.lower(name)] = 1
  return name
end

---@param bank phaseshift.Bank
---@param sprite phaseshift.Sprite
---@return phaseshift.BankTag[] tags each of the art's, for each set of flipped frames
local function tags_of(bank, sprite)
  local tags, taken = {}, {}
  for _, set in ipairs(sprite.mirrors or { { axes = "", first = 0 } }) do
    for _, tag in ipairs(sprite.tags or {}) do
      local frames, repeats = play_order(tag)
      local durations = bank.durations and {}
      for step, frame in ipairs(frames) do
        frames[step] = set.first + frame
        if durations then
          durations[step] = bank.durations[frame + 1]
        end
      end
      local stem = bank.label
        .. "_tag_"
        .. label.word(tag.name)
        .. (set.first > 0 and "_mirror_" .. set.axes or "")
      tags[#tags + 1] = {
        name = tag.name,
        label = unique(stem, taken),
        frames = frames,
        durations = durations,
        repeats = repeats,
      }
    end
  end
  return tags
end

---@param bank phaseshift.Bank
---@return integer[]? words X and Y for each frame, unless all are 0
local function offset_words(bank)
  local words, any = {}, false
  for frame = 0, bank.offsets and bank.frame_count - 1 or -1 do
    local x, y = bank:offset(frame)
    if math.max(math.abs(x), math.abs(y)) > LARGEST_WORD / 2 then
      diagnostic.raise {
        code = "animation-limit",
        message = ("frame %d lies at (%d,%d) from its pivot, but the limit is 32,767"):format(frame, x, y),
        help = "move the pivot",
      }
    end
    words[2 * frame + 1], words[2 * frame + 2] = x % 65536, y % 65536
    any = any or x ~= 0 or y ~= 0
  end
  return any and words or nil
end

---Sets the bank's `durations` and `tags`, and returns its tables.
---@param bank phaseshift.Bank
---@param sprite phaseshift.Sprite
---@return phaseshift.Animation
function animation.plan(bank, sprite)
  local self = { constants = {}, tables = {}, size = 0 }
  local function constant(name, value)
    self.constants[#self.constants + 1] = { name = name, value = value }
  end
  local function add(name, width, values)
    if values then
      self.tables[#self.tables + 1] = { name = name, width = width, values = values }
      self.size = self.size + #values * (width == "word" and 2 or 1)
    end
  end
  bank.durations = durations_of(sprite, bank.job.options.tick_rate)
  bank.tags = tags_of(bank, sprite)
  for index = 2, #(sprite.mirrors or {}) do
    constant(bank.label .. "_mirror_" .. sprite.mirrors[index].axes, sprite.mirrors[index].first)
  end
  add(bank.label .. "_offsets", "word", offset_words(bank))
  add(bank.label .. "_durations", "word", (sprite.original or sprite).frame_count > 1 and bank.durations)
  local fits_bytes = bank.frame_count <= 256 and cpus.of(bank.job.machine.cpu).alignment == 1
  local frame_width = fits_bytes and "byte" or "word"
  for _, tag in ipairs(bank.tags) do
    constant(tag.label .. "_length", #tag.frames)
    constant(tag.label .. "_repeats", tag.repeats)
    add(tag.label .. "_frames", frame_width, tag.frames)
    add(tag.label .. "_durations", "word", tag.durations)
  end
  return self
end

---@param self phaseshift.Animation
---@param out phaseshift.Listing
function animation.emit(self, out)
  for _, constant in ipairs(self.constants) do
    out:equate(constant.name, constant.value)
  end
  for _, list in ipairs(self.tables) do
    out:label(list.name)
    local line = {}
    for index, value in ipairs(list.values) do
      line[#line + 1] = ("%d"):format(value)
      if #line == VALUES_A_LINE or index == #list.values then
        out:values(list.width, table.concat(line, ","))
        line = {}
      end
    end
  end
end

return animation
