-- The figures that the compiled kinds are held to, for 16x16 art.
local renderer = require("phaseshift.renderer")
local sweep = require("spec.support.sweep")

local goals = {
  { machine = "spectrum", kind = "compact", cycles = 1390, bytes = 2900 },
  { machine = "spectrum", kind = "fast", cycles = 1100, bytes = 14600 },
  { machine = "bbc", kind = "compact", cycles = 830, bytes = 4200 },
  { machine = "bbc", kind = "fast", cycles = 650, bytes = 20500 },
}

---The mean `draw` and `erase` cycles on a CPU core, over phases and Y alignments, the mean `bytes`, and the
---draw's predicted mean `anywhere` on the screen.
function goals.measure(machine, options, arts)
  local mean = { draw = 0, erase = 0, bytes = 0, anywhere = 0 }
  for _, art in ipairs(arts) do
    local given, built = machine.single(options, art)
    machine.point(built, "ps_set_background", machine.spare)
    local cycles = sweep.cycles(given)
    mean.draw, mean.erase = mean.draw + cycles.mean / #arts, mean.erase + cycles.restore.mean / #arts
    local bank = built.banks.ship
    mean.bytes = mean.bytes + bank.size / #arts
    mean.anywhere = mean.anywhere + renderer.of(bank.job, bank.draw).cost(bank).mean / #arts
  end
  return mean
end

return goals
