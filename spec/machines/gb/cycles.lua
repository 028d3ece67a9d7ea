-- M-cycles of Game Boy routines, from entry through the return, with the LCD off.
local program = require("spec.support.program")
local video = require("spec.machines.gb.video")

local cycles = { CALL = 6 }

function cycles.of(case, name, registers)
  local built = program.load(video.plan(case))
  return built.core:call(built.symbols[name], registers).cycles // 4
end

function cycles.draw(case, x, y)
  return cycles.of(case, "ship_draw", { hl = x, de = y })
end

return cycles
