-- Holds a renderer's predicted cycles and sizes equal to those of a CPU core and an assembler.
local layout = require("phaseshift.assembly.layout")
local program = require("spec.support.program")
local renderer = require("phaseshift.renderer")
local rows = require("spec.support.rows")

local exact = {}

---A sprite of noise with `case.width`, `height` and `frames`; with `offsets` its frames have offsets.
function exact.sprite(case)
  local frames = {}
  for index = 1, case.frames or 1 do
    frames[index] =
      rows.random { width = case.width, height = case.height, pens = 2, density = "noise", seed = index }
  end
  local sprite = program.sheet(frames)
  for index = 1, case.offsets and #frames or 0 do
    sprite.offsets = sprite.offsets or {}
    sprite.offsets[index] = { x = 3 - 11 * index, y = index * index - 2 }
  end
  return sprite
end

---`built` is a loaded program of one sprite, `name`; `call(x, y, frame)` gives a call of its draw.
---Returns what was predicted and what was measured at every position.
function exact.compare(built, name, call)
  local bank = built.banks[name]
  local window, calls = bank.job.window, {}
  for frame = 0, bank.frame_count - 1 do
    local left, top = bank:offset(frame)
    for y = window.y, window.y + math.max(0, window.height - bank.height) do
      for x = window.x, window.x + math.max(0, window.width - bank.width) do
        calls[#calls + 1] = call(x - left, y - top, frame)
      end
    end
  end
  local total, worst, scale = 0, 0, bank.job.machine.timing.unit == "us" and 4 or 1
  for _, result in ipairs(built.core:run(calls)) do
    total, worst = total + result.cycles // scale, math.max(worst, result.cycles // scale)
  end
  local origin = built.symbols[name .. "_assets_begin"]
  local predicted = renderer.of(bank.job, bank.draw).cost(bank, origin, built.origin)
  local runtime = layout.of({ cpu = bank.job.machine.cpu, origin = built.origin }, function(out)
    renderer.runtime(out, bank.job)
  end)
  predicted.size = runtime:size_at(built.origin) + bank.size
  for _, extra in ipairs(bank.extras) do
    predicted.size = predicted.size + extra.size
  end
  return predicted, { mean = total / #calls, worst = worst, size = #built.bytes }
end

return exact
