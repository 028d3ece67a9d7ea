-- `--draw table`: one clipped renderer for every bank.
local resources = require("phaseshift.resources")

local block = resources.module("bbc/zero_page")
local frames = resources.module("common/mos6502/frames")

local SAVE_HEADER = 5

---@class phaseshift.BbcTable: phaseshift.Renderer
local renderer = {
  cost = require("phaseshift.renderer").traced { period = 32, column_period = 32 },
  needs = {
    {
      runtime = function(out)
        block:declare(out)
      end,
    },
    frames,
  },
}

function renderer.runtime(out, job)
  local ram_size = resources.module("bbc/state").write(out, job)
  out:template("bbc/screen.asm", job, ram_size)
  out:template("bbc/place.asm", job, SAVE_HEADER)
  out:template("common/mos6502/clip.asm")
end

---@param bank phaseshift.Bank
---@return integer bytes that NAME_save may write
function renderer.save_size(bank)
  local window = bank.job.window
  local columns = math.min(bank.measure.columns, math.floor(window.width / bank.job.machine.unit_pixels))
  return SAVE_HEADER + columns * math.min(bank.height, window.height)
end

function renderer.entries(out, bank)
  out:equate(bank.label .. "_save_size", renderer.save_size(bank))
  out:template("bbc/entries.asm", bank, frames)
end

function renderer.plan(bank)
  bank:check_frames_fit_a_byte()
  bank.size = bank.size + block:measure(function(out)
    renderer.entries(out, bank)
  end).size
end

return renderer
