-- --draw stack: the table renderer, with loops that read by POP for masked sprites that need no clipping.
local resources = require("phaseshift.resources")
local tables = require("phaseshift.tables")

local clipped = resources.module("spectrum/table")

---@type phaseshift.Renderer
return {
  needs = { "spectrum/table" },
  runtime = function(out, job)
    if tables.find(job.blends, "mask") then
      out:template("spectrum/stack.asm", resources.module("spectrum/screen").widest)
    end
  end,
  plan = clipped.plan,
  cost = clipped.cost,
  entries = clipped.entries,
}
