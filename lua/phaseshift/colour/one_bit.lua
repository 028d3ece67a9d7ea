-- Ink and off, for screens of two pens.
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")
local faults = require("phaseshift.colour.faults")

local one_bit = {}

local MOST_LOOKED_AT = 256

---@param census phaseshift.core.Census
---@param machine phaseshift.Machine
local function refuse(census, machine)
  local colours, lightest = census:colours(MOST_LOOKED_AT), 0
  for _, colour in ipairs(colours) do
    lightest = core.luma(colour.rgb) > core.luma(lightest) and colour.rgb or lightest
  end
  local help = "add --ink '#%06x' with each colour that is ink, or --reduce to part them by brightness"
  faults.too_many(colours, diagnostic.count(census:count(), "colour"), machine, help:format(lightest))
end

---@param sprite phaseshift.Sprite
---@param job phaseshift.Job
---@return string pens a byte for each colour of the census
function one_bit.pens(sprite, job)
  local census, options = sprite.census, job.options
  local pens = options.ink and census:named_ink(options.ink) or census:one_bit(options.reduce)
  if not pens then
    refuse(census, job.machine)
  elseif not pens:find("\1", 1, true) then
    job:warn {
      file = sprite.file,
      code = "no-ink",
      message = "the sprite has no ink",
      help = pens ~= "" and ("name a colour as ink, such as --ink '#%06x'"):format(census:colours(1)[1].rgb)
        or nil,
    }
  end
  return pens --[[@as string]]
end

return one_bit
