local choose = require("phaseshift.budget.choose")
local rows = require("spec.support.rows")

local function random_sprites(random, count, scale)
  local sprites = {}
  for index = 1, count do
    local size = random(scale)
    sprites[index] = {}
    for position = 1, 1 + random(5) do
      sprites[index][position] = { size = size, time = random(40) / 4 }
      size = size + random(scale)
    end
  end
  return sprites
end

local function total_of(sprites, positions)
  local size, time = 0, 0
  for index, options in ipairs(sprites) do
    size, time = size + options[positions[index]].size, time + options[positions[index]].time
  end
  return { size = size, time = time }
end

local function every_total(sprites)
  local totals = { { size = 0, time = 0 } }
  for _, options in ipairs(sprites) do
    local longer = {}
    for _, total in ipairs(totals) do
      for _, option in ipairs(options) do
        longer[#longer + 1] = { size = total.size + option.size, time = total.time + option.time }
      end
    end
    totals = longer
  end
  return totals
end

local function least(totals, first, second, allowed)
  local best
  for _, total in ipairs(totals) do
    local better = not best
      or total[first] < best[first]
      or total[first] == best[first] and total[second] < best[second]
    best = allowed(total) and better and total or best
  end
  return best
end

describe("the choice of kinds", function()
  it("equals brute force, for the least time and for the fewest bytes", function()
    local random = rows.generator(5)
    for _ = 1, 400 do
      local sprites = random_sprites(random, 1 + random(6), 30)
      local totals = every_total(sprites)
      local some = totals[1 + random(#totals)]
      local room = some.size + random(3)
      local fastest = least(totals, "time", "size", function(total)
        return total.size <= room
      end)
      assert.same(fastest, total_of(sprites, choose(sprites, room)))
      local smallest = least(totals, "size", "time", function(total)
        return total.time <= some.time
      end)
      assert.same(smallest, total_of(sprites, choose(sprites, math.huge, some.time)))
    end
  end)

  it("takes the smallest of each when nothing fits", function()
    assert.same({ 1 }, choose({ { { size = 5, time = 9 }, { size = 6, time = 1 } } }, 2))
  end)

  it("fills the room with hundreds of sprites", function()
    local sprites = random_sprites(rows.generator(1), 600, 100)
    local total = total_of(sprites, choose(sprites, 42000))
    assert.is_true(total.size <= 42000 and total.size > 41800)
  end)
end)
