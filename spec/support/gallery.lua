-- Builds galleries, and judges an emulator's pictures of them by the source art. See docs/testing.md.
local canvas = require("spec.support.canvas")
local emulator = require("spec.support.emulator")
local phaseshift = require("phaseshift")
local shell = require("spec.support.shell")
local tables = require("phaseshift.tables")

local gallery = {}

local Gallery = {}
Gallery.__index = Gallery

---`options` are those of phaseshift.gallery, but for the output.
function gallery.build(extension, options)
  local given = tables.joined({ output = shell.temp_dir() .. "/gallery." .. extension }, options)
  local report = assert(phaseshift.gallery(given))
  local built = { file = given.output, options = given, symbols = report.symbols, sprites = {} }
  built.placements = report.placements
  return setmetatable(built, Gallery)
end

function Gallery:sprite(file)
  local options = { frame = self.options.frame, transparent = self.options.transparent }
  self.sprites[file] = self.sprites[file] or assert(phaseshift.load(file, options))
  return self.sprites[file]
end

---The picture that a list of { bank, frame, x, y } should give.
function Gallery:expected(view, placements)
  local picture = canvas.new(view.width, view.height, view.background)
  local across = view.pixel_width or 1
  for _, placement in ipairs(placements) do
    local sprite = self:sprite(placement.bank.file)
    local offset = sprite.offsets and sprite.offsets[placement.frame + 1] or { x = 0, y = 0 }
    local frame = sprite.frames[placement.frame + 1]
    local art = {
      width = sprite.width * across,
      height = sprite.height,
      pixel = function(_, x, y)
        local red, green, blue = frame:pixel(x // across, y)
        local colour = red and red << 16 | green << 8 | blue
        colour = colour and view.colour and view.colour(colour) or colour
        if colour then
          return colour >> 16, colour >> 8 & 255, colour & 255
        end
      end,
    }
    picture:place(art, placement.x + offset.x * across, placement.y + offset.y, view.place)
  end
  return view.finish and view.finish(picture) or picture
end

---True, or nil and the first difference. The background may show in place of art where `view.may_vanish` says.
function Gallery:compare(view, placements, picture)
  local expected = self:expected(view, placements)
  for index = 1, view.may_vanish and #expected or 0 do
    local x, y = (index - 1) % view.width, (index - 1) // view.width
    if view.may_vanish(x, y) and picture[index] == view.background(x, y) then
      expected[index] = picture[index]
    end
  end
  return canvas.compare(expected, picture)
end

function Gallery:run(view, script)
  local options = tables.joined(
    { machine = self.options.target, mode = self.options.mode, file = self.file },
    view.emulator or {}
  )
  options.script = { { await = self:address(view, "gallery_ready"), value = 1 }, table.unpack(script) }
  return emulator.run(options)
end

function Gallery:address(view, name)
  return assert(self.symbols[name], name) + (view.base or 0)
end

---Raises unless the still picture is right and frame waits go on. Returns the picture.
function Gallery:check_still(view)
  local counter = self:address(view, "gallery_frames")
  local run = self:run(view, {
    { wait = 3 },
    { peek = counter, size = view.counter_size or 2, as = "before" },
    { wait = 5 },
    { peek = counter, size = view.counter_size or 2, as = "after" },
    { picture = "still" },
  })
  assert(self:compare(view, self.placements, run.picture))
  assert(run.memory.before ~= run.memory.after, "the gallery has stopped counting frames")
  return run.picture
end

local WAYS = { left = { -1, 0 }, right = { 1, 0 }, up = { 0, -1 }, down = { 0, 1 } }

local function sign(number)
  return number > 0 and 1 or number < 0 and -1 or 0
end

---Holds each key of `moves` ({ key, frames }) in turn. Raises unless the sprite goes that way, and the picture is
---then the background with that one sprite on it. Returns each stop's { x, y, frame, picture }, from [0].
function Gallery:check_play(view, moves)
  moves = moves or { { "right", 13 }, { "down", 11 }, { "left", 30 }, { "up", 21 } }
  local script, frame_size = {}, view.frame_size or 1
  local function add(...)
    table.move({ ... }, 1, select("#", ...), #script + 1, script)
  end
  for stop = 0, #moves do
    if stop > 0 then
      add({ hold = moves[stop][1] }, { wait = moves[stop][2] }, { release = moves[stop][1] })
    end
    add(
      { wait = view.settle or 5 },
      { picture = "stop" .. stop },
      { peek = self:address(view, "gallery_x"), size = 2, as = "x" .. stop },
      { peek = self:address(view, "gallery_y"), size = 2, as = "y" .. stop },
      { peek = self:address(view, "gallery_frame"), size = frame_size, as = "frame" .. stop }
    )
  end
  local run, order, stops = self:run(view, script), view.big_endian and ">" or "<", {}
  local bank = self.placements and self.placements[1].bank or { file = self.options.source }
  for stop = 0, #moves do
    local now = {
      x = (order .. "i2"):unpack(run.memory["x" .. stop]),
      y = (order .. "i2"):unpack(run.memory["y" .. stop]),
      frame = (order .. "I" .. frame_size):unpack(run.memory["frame" .. stop]),
      picture = run.pictures["stop" .. stop],
    }
    local function shows(frame)
      local placement = { bank = bank, frame = frame, x = now.x, y = now.y }
      return self:compare(view, { placement }, now.picture)
    end
    -- The program may have counted on to a frame that it has yet to show.
    local same, difference = shows(now.frame)
    assert(same or shows((now.frame - 1) % self:sprite(bank.file).frame_count), difference)
    if stop > 0 then
      local way, last = WAYS[moves[stop][1]], stops[stop - 1]
      local went = sign(now.x - last.x) == way[1] and sign(now.y - last.y) == way[2]
      assert(went, ("%s went from (%d,%d) to (%d,%d)"):format(moves[stop][1], last.x, last.y, now.x, now.y))
    end
    stops[stop] = now
  end
  return stops
end

return gallery
