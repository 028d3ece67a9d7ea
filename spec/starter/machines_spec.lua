-- Every machine's starter, built with make and run.
local emulator = require("spec.support.emulator")
local phaseshift = require("phaseshift")
local project = require("spec.starter.project")
local shell = require("spec.support.shell")

local AMIGA_LOAD_ADDRESS = 0x10000

local function is_near(colour, red, green, blue)
  return math.max(
    math.abs((colour >> 16) - red),
    math.abs((colour >> 8 & 255) - green),
    math.abs((colour & 255) - blue)
  ) < 128
end

---Each colour of the frame has one of its own in the picture: the nearest or a near one, but for black, which may be the paper.
local function shows(picture, sprite, frame, x, y)
  local shown, drawn = {}, {}
  for index = 0, sprite.width * sprite.height - 1 do
    local column, row = index % sprite.width, index // sprite.width
    local red, green, blue = frame:pixel(column, row)
    if red then
      local art, seen = red << 16 | green << 8 | blue, picture:get(x + column, y + row)
      shown[art], drawn[seen] = shown[art] or seen, drawn[seen] or art
      local is_like = art == 0 or seen == picture.snapped[art] or is_near(seen, red, green, blue)
      if shown[art] ~= seen or drawn[seen] ~= art or not is_like then
        return false
      end
    end
  end
  return true
end

---The number of the frame that the picture has at x, y, or nil.
local function frame_at(picture, sprite, x, y)
  for number, frame in ipairs(sprite.frames) do
    if shows(picture, sprite, frame, x, y) then
      return number
    end
  end
  return nil
end

---Builds the project, and sees its hero go right and run through all its frames.
local function check_running(target, folder, art)
  local made = project.make(folder)
  local file = folder .. "/" .. made[#made]
  local report = assert(phaseshift.pack { program = folder .. "/main.asm", target = target, output = file })
  assert.equal("unchanged", report.outputs[1].state)

  local sprite, is_68000 = assert(phaseshift.load(art)), phaseshift.target(target).cpu == "m68000"
  local function address(name)
    return report.symbols["game_" .. name] + (is_68000 and AMIGA_LOAD_ADDRESS or 0)
  end
  local script = {
    { await = address("ready"), value = 1 },
    { wait = 3 },
    { picture = "start" },
    { peek = address("x"), size = 2, as = "start" },
    { hold = "right" },
    { wait = 9 },
    { release = "right" },
    { wait = 3 },
    { peek = address("x"), size = 2, as = "x" },
    { peek = address("y"), size = 2, as = "y" },
  }
  local looks = sprite.frame_count + 1
  for look = 1, looks do
    script[#script + 1] = { wait = 7 }
    script[#script + 1] = { picture = "look" .. look }
  end
  local run = emulator.run { machine = target, file = file, script = script }
  local function number(name)
    return ((is_68000 and ">i2" or "<i2"):unpack(run.memory[name]))
  end
  local start, x, y, frames = number("start"), number("x"), number("y"), {}
  assert.is_true(x > start)
  assert.is_truthy(frame_at(run.pictures.start, sprite, start, y))
  assert.is_nil(frame_at(run.picture, sprite, start, y))
  for look = 1, looks do
    frames[assert(frame_at(run.pictures["look" .. look], sprite, x, y), "the hero is not as drawn")] = true
  end
  assert.is_true(frames[1] and frames[sprite.frame_count], "a frame was not shown")
end

describe("the starter", function()
  for _, target in ipairs(phaseshift.targets()) do
    it(("for %s moves its hero, and then one of another size, length and colour"):format(target), function()
      local folder = project.new(target)
      local hero = folder .. "/art/hero.gif"
      check_running(target, folder, hero)
      local has_colour = not ({ spectrum = true, bbc = true, gb = true })[target]
      shell.write(hero, shell.read(has_colour and "examples/colour/coin.gif" or "examples/art/seagull.gif"))
      check_running(target, folder, hero)
    end)
  end
end)
