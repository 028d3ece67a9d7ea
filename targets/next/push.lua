-- --draw push: compiled PUSHes into two pages that lie side by side in MMU slots 0 and 1, with interrupts off.
local resources = require("phaseshift.resources")

-- Two pages hold so many rows, wherever the first falls.
local TALLEST = 33

local push = resources.module("next/dispatcher") {
  addressing = {
    costs = "z80",
    column_step = 1,
    line_step = 256,
    cell_lines = 0,
    cell_step = 0,
    cell_move = "linear",
    pushes = true,
  },
  runtime = function(out)
    out:template("next/push.asm", resources.module("next/z80n"))
  end,
  call = function(entry)
    entry:add(7, 387, "ld h,e\nld de,%s\njp ps_push", entry.targets[0].label)
  end,
  alignments = 1,
}

local plan = push.plan --[[@as fun(bank: phaseshift.Bank)]]
push.needs = { "next/compiled" }
function push.plan(bank)
  if bank.height > TALLEST then
    bank.draw, bank.remark = "compact", ("taller than %d rows, so compact"):format(TALLEST)
  else
    plan(bank)
  end
end

return push
