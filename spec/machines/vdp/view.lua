-- What the galleries of the Master System, Game Gear and MSX1 look like without their sprites.
local chip = require("spec.machines.vdp.chip")

local SEGA, TMS = { 0x5555AA, 0xAAAAFF }, { 0x5455ED, 0x7D76FC }

---A view for spec.support.gallery. `step` is the pixels between a tilemap's phases.
return function(target, mode, step)
  local machine, scenery = chip.MACHINES[target], target == "msx1" and TMS or SEGA
  local view = { width = machine.width, height = machine.height, background = 0 }
  if mode == "tiles" then
    view.place = { step = step or 8, step_y = step or 8 }
    return view
  end
  local masked = target == "sms" and 8 or 0
  view.place = { window = { x = masked, y = 0, width = machine.width - masked, height = machine.height } }
  function view.background(x, y)
    return x < masked and 0 or scenery[x % 8 + y % 8 == 0 and 2 or 1]
  end
  return view
end
