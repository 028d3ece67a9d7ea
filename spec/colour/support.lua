-- Machines of a byte a pixel, sprites of one row, and batches of them, for the specs on colours.
local batch = require("phaseshift.batch")
local diagnostic = require("phaseshift.diagnostic")
local jobs = require("phaseshift.job")
local options = require("phaseshift.options")
local phaseshift = require("phaseshift")

local support = {}

local DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

function support.machine(colours)
  return {
    name = "toy",
    screen = { width = 64, height = 64 },
    layout = { pixel_bits = { { 0, 1, 2, 3, 4, 5, 6, 7 } } },
    colours = colours,
  }
end

---An indexed sprite; by default a pixel of each colour in turn.
function support.sprite(colours, row)
  return assert(phaseshift.sprite({ row or DIGITS:sub(1, #colours) }, { colours = colours }))
end

---Builds sprites as one batch of files named 1.png, 2.png and so on, unless they are typed rows.
---Returns { [n] = pens of its first row (-1 is clear), shown = each pen's colour, extras =, diagnostics = }, or nil and the first error.
function support.build(colours, sprites, given)
  given = given or {}
  given.target = given.target or support.machine(colours)
  local job, entries, result = jobs.new(options.read(given, "bank"), "bank"), {}, { shown = {} }
  for number, sprite in ipairs(sprites) do
    sprite.file = not sprite.may_be_solid and number .. ".png" or nil
    entries[number] = { file = sprite.file, name = "s" .. number, job = job, sprite = sprite }
  end
  local work = batch.open(job, entries)
  job:attempt(work.run, work, function(bank)
    local pens = {}
    for x = 0, bank.width - 1 do
      pens[x + 1] = bank.pens:pen(0, x, 0) or -1
    end
    result[#result + 1] = pens
  end)
  if job:failed() then
    return nil, diagnostic.errors(job.shared.diagnostics)[1]
  end
  for position, pen in ipairs(job.shared.palette) do
    result.shown[position] = pen.rgb
  end
  result.extras, result.diagnostics = work.extras, job.shared.diagnostics
  return result
end

---A generator of numbers from 0 to below a limit, alike on every Lua.
function support.random(seed)
  return function(limit)
    seed = seed * 16807 % 2147483647
    return seed % limit
  end
end

function support.typed(row)
  local sprite = assert(phaseshift.sprite { row })
  sprite.may_be_solid = true
  return sprite
end

return support
