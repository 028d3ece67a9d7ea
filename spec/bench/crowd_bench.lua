-- How many sprites examples/crowd can move in every frame.
local crowd = require("spec.budget.crowd")
local figures = require("spec.bench.figures")

local run = crowd.run()
while run.missed == 0 do
  run = crowd.run(run.count + 1)
end
repeat
  run = crowd.run(run.count - 1)
until run.missed == 0

figures.section("examples/crowd on MAME's 48K Spectrum, with contention")
figures.row("masked 16x16 sprites erased and drawn at 50 Hz", run.count, "sprites")
