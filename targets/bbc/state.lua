-- What lives at `ps_ram`: the addresses of the screens, and the inner loops, which modify themselves.
-- The runtime holds an image of it, which is also its default place.
local resources = require("phaseshift.resources")

local block = resources.module("bbc/zero_page")

local state = {}

local SCREENS = { "screen", "background", "foreground" }
local LONGEST_STRIP = 114 -- bytes of unrolled code that a branch can still turn back over

-- What each blend makes of a byte.
local BLENDS = {
  mask = "lda screen, and data, ora data+1",
  stamp = "lda data",
  xor = "lda screen, eor data",
  ["or"] = "lda screen, ora data",
}
-- Of the bits that would change, those of the foreground do not.
local BEHIND = ", eor screen, ora foreground, eor foreground, eor screen"

---@class phaseshift.BbcLoop
---@field name string
---@field steps { mnemonic: string, plane: string, offset: integer }[] the instructions for one byte
---@field pitch integer bytes of data for one byte of the screen
---@field other string? the background or foreground, if it reads one
---@field width integer columns in a strip

---@param job phaseshift.Job
---@param name string
---@param recipe string
---@return phaseshift.BbcLoop
local function new_loop(job, name, recipe)
  local loop = { name = name, steps = {}, pitch = 0 }
  for mnemonic, plane, plus in recipe:gmatch("(%a+) (%a+)(%+?)") do
    table.insert(loop.steps, { mnemonic = mnemonic, plane = plane, offset = #plus })
    if plane == "data" then
      loop.pitch = #plus + 1
    elseif plane ~= "screen" then
      loop.other = plane
    end
  end
  -- Sixteen shifted pixels are one strip, or two in MODE 2.
  loop.width =
    math.min(job.machine.unit_pixels == 8 and 3 or 5, math.floor(LONGEST_STRIP / (3 * #loop.steps)))
  return loop
end

---@param job phaseshift.Job
---@return phaseshift.BbcLoop[]
local function loops_of(job)
  local loops, seen = {}, {}
  local function add(name, recipe)
    if not seen[name] then
      seen[name], loops[#loops + 1] = true, new_loop(job, name, recipe)
    end
  end
  for _, blend in ipairs(job.blends) do
    add(blend, BLENDS[blend] .. ", sta screen")
    if job.options.behind then
      add(blend .. "_behind", BLENDS[blend] .. BEHIND .. ", sta screen")
    end
  end
  add("stamp", BLENDS.stamp .. ", sta screen")
  add("save", "lda screen, sta data")
  add("erase", "lda background, sta screen")
  return loops
end

---Writes the image, and names each loop `ps_loop_NAME`. A loop follows ps_place, and takes its carry.
---@param out phaseshift.Listing
---@param job phaseshift.Job
---@return integer size
function state.write(out, job)
  local loops, offsets = loops_of(job), nil
  local function placed(label, offset)
    return ("ps_ram+%d"):format(offsets and offsets[label] + offset or 0)
  end
  local function image(to)
    for _ in ipairs(SCREENS) do
      to:code(".byte %d", math.floor(job.machine.screen.address / 256))
    end
    for _, loop in ipairs(loops) do
      to:template("bbc/loop.asm", loop, job, placed)
    end
  end
  local measured = block:measure(image)
  local size = measured.size
  offsets = measured.symbols

  out:code("ps_image:\n.default ps_ram = ps_image\nps_ram_size = %d", size)
  for index, name in ipairs(SCREENS) do
    out:code("ps_%s = ps_ram+%d ; its page", name, index - 1)
  end
  for _, loop in ipairs(loops) do
    out:equate("ps_loop_" .. loop.name, placed("ps_image_" .. loop.name, 0))
  end
  image(out)
  for _, loop in ipairs(loops) do
    local name = "ps_image_" .. loop.name
    out:label("ps_turns_" .. loop.name)
    for column = 0, loop.width - 1 do
      out:code(".byte %d", 254 + offsets[name .. "__column_" .. column] - offsets[name .. "__turn"])
    end
  end
  return size
end

return state
