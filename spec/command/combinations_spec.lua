-- Seeded mixtures of machines, options and art. Each must be refused with a message, or give source that assembles
-- with its runtime.
local options = require("phaseshift.options")
local phaseshift = require("phaseshift")
local program = require("spec.support.program")
local rows = require("spec.support.rows")
local shell = require("spec.support.shell")
local tables = require("phaseshift.tables")

local TRIALS = tonumber(os.getenv("TRIALS")) or 14

local VALUES = {
  blend = { "stamp", "xor", "or" },
  phases = { 1, 2, 4 },
  clip = { "16,8,96,64", "0,0,16,8", "32,3,64,101" },
  logical = { true },
  behind = { true },
  attribute = { 0x47 },
  mirror = { "x", "xy" },
  trim = { true },
  share = { true },
  erase = { "compact", "fast" },
  planes = { 2, 5 },
  interleaved = { true },
  shift = { "hardware" },
  tile_base = { 8 },
  on_grid = { true },
  flicker = { true },
  sprite_size = { "8x16" },
  reduce = { true },
}
local SIZES =
  { { 1, 1 }, { 7, 3 }, { 16, 16 }, { 8, 8 }, { 2, 8 }, { 17, 9 }, { 33, 20 }, { 70, 2 }, { 3, 70 } }

local function only_for(call, given)
  local taken = {}
  for name, value in pairs(given) do
    taken[name] = options.taken_by(options.by_name[name], call) and value or nil
  end
  return taken
end

for _, name in ipairs(phaseshift.targets()) do
  it(name .. " refuses or assembles any mixture of options", function()
    local random, built = rows.generator(#name * 977 + name:byte(-1)), 0
    local function pick(list)
      return list[random(#list) + 1]
    end
    local folder = shell.temp_dir()
    for trial = 1, TRIALS do
      local given = { target = name, mode = pick(phaseshift.target(name).modes or { {} }).mode }
      local machine = require("phaseshift.machine").resolve(given)
      given.draw = pick(tables.keys(machine.draws))
      given.budget = given.draw == "auto" and 20000 or nil
      for _, option in ipairs(tables.keys(VALUES)) do
        if random(5) == 0 and options.applies(options.by_name[option], machine, {}) then
          given[option] = pick(VALUES[option])
        end
      end
      local size, frames = pick(SIZES), {}
      for frame = 1, pick { 1, 1, 3 } do
        frames[frame] = rows.random {
          width = size[1],
          height = size[2],
          density = pick { "noise", "noise", pick(rows.densities) },
          seed = trial + frame % 2,
        }
      end
      local sprite = program.sheet(frames)
      local about = ("%dx%dx%d %s"):format(size[1], size[2], #frames, require("cjson").encode(given))
      local ok, failure = pcall(function()
        local bank, message = phaseshift.bank(sprite, only_for("bank", given))
        if not bank then
          return assert.matches("error: .*%[[%l-]+%]", message)
        end
        built = built + 1
        local made = program.assemble {
          options = only_for("runtime", given),
          sprites = { { name = "ship", sprite = sprite, options = only_for("bank", given) } },
          origin = machine.cpu == "mos6502" and 0x400 or 0x200,
        }
        assert.is_number(made.symbols.ship_draw)
        given.source, given.frame, given.output = sprite.file, size, folder .. "/page.html"
        assert(phaseshift.preview(only_for("preview", given)))
      end)
      assert(ok, about .. "\n" .. tostring(type(failure) == "table" and failure.message or failure))
    end
    assert.is_true(built >= TRIALS // 4)
  end)
end
