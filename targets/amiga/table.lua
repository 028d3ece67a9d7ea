-- `--draw table` on the Amiga: the blitter draws the bank.
local diagnostic = require("phaseshift.diagnostic")
local layout = require("phaseshift.assembly.layout")
local renderer = require("phaseshift.renderer")
local resources = require("phaseshift.resources")

local blitter = resources.module("amiga/blitter")

local MOST_FRAMES = 32768

---@param out phaseshift.Listing
---@param bank phaseshift.Bank
local function write_entries(out, bank)
  out:template("amiga/entries.asm", bank, blitter)
end

---@type phaseshift.Renderer
return {
  runtime = function(out, job)
    for _, part in ipairs { "screen", "clip", "copy" } do
      out:template("amiga/" .. part .. ".asm", job, blitter)
    end
    local written = {}
    for _, blend in ipairs(job.blends) do
      if not written[blend] then
        written[blend] = true
        out:template("amiga/draw.asm", job, blitter, blend, false)
        if job.options.behind then
          out:template("amiga/draw.asm", job, blitter, blend, true)
        end
      end
    end
  end,
  plan = function(bank)
    if bank.frame_count > MOST_FRAMES then
      diagnostic.raise {
        code = "too-many-frames",
        message = ("--draw on amiga is limited to %d frames a sprite"):format(MOST_FRAMES),
      }
    end
    bank.size = bank.size
      + layout.of({ cpu = "m68000" }, function(out)
        write_entries(out, bank)
      end).size
  end,
  cost = renderer.traced { period = 1 },
  entries = write_entries,
}
