-- --draw push: compiled PUSHes into two pages that lie side by side in MMU slots 0 and 1, with interrupts off.
local resources = require("phaseshift.resources")

-- Two pages hold so many rows, wherever the first falls.
local TALLEST = 33
-- Of ps_push, without the routine.
local PUSH_CYCLES = 363

local push = resources.module("next/dispatcher") {
  addressing = function()
    return {
      costs = "z80",
      column_step = 1,
      line_step = 256,
      cell_lines = 0,
      cell_step = 0,
      cell_move = "linear",
      pushes = true,
    }
  end,
  runtime = function(out)
    out:template("next/push.asm", resources.module("next/z80n"))
  end,
  call = function(code, entry)
    code:add("ld h,e\nld de,%s\njp ps_push", entry.targets[0].label)
    code:spend(PUSH_CYCLES)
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
