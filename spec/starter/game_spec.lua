-- examples/game, played by script and judged by its art.
local canvas = require("spec.support.canvas")
local command = require("spec.support.command")
local emulator = require("spec.support.emulator")
local phaseshift = require("phaseshift")
local shell = require("spec.support.shell")

local ART, KINDS, ACTORS, ACTOR = "examples/game/art/", { "diver", "pearl", "shark", "jelly" }, 5, "<i2i2BB"
local DIVING, LOST, WON = 1, 2, 3
local DIGITS, LETTERS = 12, 22
local BLUE, BLACK, ORANGE, WHITE = 0x000080, 0x000000, 0xFF8000, 0xFFFFFF
local SHADES = { [WHITE] = WHITE, [ORANGE] = 0xAAAAAA, [BLUE] = 0x555555, [BLACK] = BLACK }

local MACHINES = {
  spectrum = {
    file = "pearls.tap",
    width = 256,
    height = 192,
    colour = function(rgb, y)
      return (rgb == BLUE or rgb == BLACK) and 0x0000FF or y < 176 and WHITE or 0xFFFF00
    end,
  },
  cpc = {
    file = "pearls.dsk",
    width = 320,
    height = 200,
    colour = function(rgb)
      return rgb
    end,
  },
  gb = {
    file = "pearls.gb",
    width = 160,
    height = 144,
    colour = function(rgb)
      return SHADES[rgb]
    end,
  },
}

local tiles, sprites =
  assert(phaseshift.load(ART .. "tiles.png", { frame = "8x8", transparent = "none" })), {}
for kind, name in ipairs(KINDS) do
  sprites[kind] = assert(phaseshift.load(("%ssprites/%s.gif"):format(ART, name)))
end

---Frames past the art's own are its mirror images.
local function paint(machine, picture, sprite, number, left, top)
  local frame, mirrored = sprite.frames[number % sprite.frame_count + 1], number >= sprite.frame_count
  for y = 0, sprite.height - 1 do
    for x = math.max(0, -left), math.min(sprite.width, machine.width - left) - 1 do
      local red, green, blue = frame:pixel(mirrored and sprite.width - 1 - x or x, y)
      if red then
        picture[(top + y) * machine.width + left + x + 1] =
          machine.colour(red << 16 | green << 8 | blue, top + y)
      end
    end
  end
end

local function scenery_of(machine, map)
  local picture, columns = canvas.new(machine.width, machine.height), machine.width // 8
  for cell = 0, #map - 1 do
    paint(machine, picture, tiles, map:byte(cell + 1), cell % columns * 8, cell // columns * 8)
  end
  return picture
end

local function with_actors(machine, scenery, actors)
  local picture = table.move(scenery, 1, #scenery, 1, { width = machine.width, height = machine.height })
  for index = 0, ACTORS - 1 do
    local x, y, kind, frame = ACTOR:unpack(actors, index * ACTOR:packsize() + 1)
    if kind > 0 then
      paint(machine, picture, sprites[kind], frame, x, y)
    end
  end
  return picture
end

local function text_of(map)
  return (
    map:gsub(".", function(cell)
      local tile = cell:byte()
      return tile >= LETTERS and string.char(65 + tile - LETTERS)
        or tile >= DIGITS and tostring(tile - DIGITS)
        or " "
    end)
  )
end

local function build(target)
  local folder = shell.temp_dir()
  shell.check({ "sh", "-c", 'cp -r Makefile art *.c *.h *.s "$0"', folder }, { cwd = "examples/game" })
  local env = { MAKEFLAGS = "", PHASESHIFT = shell.quote(command.path) }
  assert.equal("", select(2, shell.check({ "make", target }, { cwd = folder, env = env, timeout = 120 })))
  local symbols = {}
  folder = ("%s/build/%s/"):format(folder, target)
  for name, value in shell.read(folder .. "game.noi"):gmatch("DEF _([%w_]+) 0x(%x+)") do
    symbols[name] = tonumber(value, 16)
  end
  return folder, symbols
end

-- Pictures are taken on this many frames in a row, and lag the game's variables by up to LAG frames.
local LAG, FILMED = 5, { title = 6, diving = 6, lost = 1, again = 1, won = 1 }

local function script_for(machine, symbols)
  local script = {}
  local function add(...)
    table.move({ ... }, 1, select("#", ...), #script + 1, script)
  end
  local function film(name)
    for frame = 1 - LAG, FILMED[name] do
      add({ wait = 1 }, { peek = symbols.actors, size = ACTORS * ACTOR:packsize(), as = name .. frame })
      add(frame > 0 and { picture = name .. frame } or nil)
    end
    add { peek = symbols.map, size = machine.width * machine.height // 64, as = name }
  end
  local function await_scene(scene)
    add { await = symbols.scene, value = scene }
  end
  local function start()
    add { hold = "fire" }
    await_scene(DIVING)
    add { release = "fire" }
  end
  local function await_actor(index, offset, value)
    add { await = symbols.actors + index * ACTOR:packsize() + offset, value = value % 256 }
  end

  await_actor(2, 0, -20) -- the first shark's nose comes into sight
  film("title")
  start()
  add({ hold = "down" }, { await = symbols.score, value = 1 }, { release = "down" }, { hold = "left" })
  film("diving")
  add({ release = "left" }, { hold = "up" })
  await_actor(0, 2, 42) -- the first shark's lane
  add { release = "up" }
  await_scene(LOST)
  film("lost")
  start()
  add { hold = "down" }
  film("again")
  await_actor(0, 2, machine.height - 48) -- just above the pearl, which is made the last
  add { poke = symbols.score, bytes = "\9" }
  await_scene(WON)
  film("won")
  return script
end

describe("the example game", function()
  for target, machine in pairs(MACHINES) do
    it("is started, scored in, lost, started again and won on " .. target, function()
      local folder, symbols = build(target)
      local run = emulator.run {
        machine = target,
        file = folder .. machine.file,
        script = script_for(machine, symbols),
      }
      for name, words in pairs {
        title = "^ +00 +PEARL  DIVER +PRESS FIRE +$",
        diving = "^ +01 +$",
        lost = "^ +01 +GAME  OVER +PRESS FIRE +$",
        again = "^ +00 +$",
        won = "^ +10 +WELL  DONE +PRESS FIRE +$",
      } do
        assert.matches(words, text_of(run.memory[name]))
        local scenery = scenery_of(machine, run.memory[name])
        -- A whole picture of a recent state has no flicker, tear or trail.
        for frame = 1, FILMED[name] do
          local picture, same, difference = run.pictures[name .. frame], nil, nil
          for lag = 1, LAG do
            if not same then
              same, difference =
                canvas.compare(with_actors(machine, scenery, run.memory[name .. frame - lag]), picture)
            end
          end
          assert(same, ("%s, frame %d: %s"):format(name, frame, difference))
        end
      end
      local function shark_x(film)
        return (ACTOR:unpack(run.memory[film], 2 * ACTOR:packsize() + 1))
      end
      assert.is_true(shark_x("title6") < 0, "the shark was filmed across the edge")
      assert.equal(10, shark_x("diving6") - shark_x("diving-4"), "a step every second frame")
    end)
  end
end)
