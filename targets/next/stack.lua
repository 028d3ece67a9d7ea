-- --draw stack: the table renderer, with rows that are read by POP where that is quicker.
local resources = require("phaseshift.resources")

local clipped = resources.module("next/table")
local screen = resources.module("next/screen")

---@type phaseshift.Renderer
return {
  needs = { "next/table" },
  runtime = function(out, job)
    out:template("next/stack_band.asm")
    for _, blend in ipairs(job:distinct_blends()) do
      if blend ~= "mask" then
        out:template("next/stack.asm", blend, screen.widest)
      end
    end
  end,
  plan = clipped.plan,
  entries = clipped.entries,
  cost = clipped.cost,
}
