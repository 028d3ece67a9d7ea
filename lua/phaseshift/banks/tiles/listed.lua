-- Small palettes that are the batch's pens taken a few at a time, as --palette or the art's indices list them.
local hardware = require("phaseshift.banks.tiles.hardware")

local listed = {}

---@param job phaseshift.Job
---@param known phaseshift.TilePens
---@return integer[][] pens for each value of each palette; none if --palette does not fill its last
local function groups(job, known)
  local piece, batch, list, last = hardware.of(job), job.shared.palette, {}, 0
  local size = math.floor(2 ^ piece.bits)
  for position, pen in ipairs(batch) do
    last = pen.drawn and position or last
  end
  if job.options.palette and last % size ~= 0 then
    return list
  end
  for number = 1, math.ceil(last / size) do
    local pens = {}
    for value = 1, size do
      local position = (number - 1) * size + value
      local pen = known.merged and known.merged[position] or position - 1
      pens[value] = batch[position] and batch[position].drawn and pen or hardware.NO_PEN
    end
    pens[1] = piece.is_map and pens[1] or hardware.CLEAR
    list[number] = pens
  end
  return list
end

---@param pens integer[] of a palette
---@param set integer[]
---@param backdrop integer which a palette can show for clear pixels only as its first
---@return boolean
local function holds(pens, set, backdrop)
  local held = {}
  for value, pen in ipairs(pens) do
    held[pen] = held[pen] or value == 1 or pen ~= backdrop
  end
  for _, pen in ipairs(set) do
    if not held[pen] then
      return false
    end
  end
  return true
end

---@param list integer[][]
---@param sets integer[][]
---@param backdrop integer
---@return integer[]? set the first that no palette holds
local function misfit(list, sets, backdrop)
  for _, set in ipairs(sets) do
    local is_held = false
    for _, pens in ipairs(list) do
      is_held = is_held or holds(pens, set, backdrop)
    end
    if not is_held then
      return set
    end
  end
end

---@param job phaseshift.Job
---@param set integer[]
local function tell_misfit(job, set)
  local names = {}
  for index, pen in ipairs(set) do
    names[index] = pen == hardware.CLEAR and "the backdrop"
      or ("#%06x"):format(job.shared.palette[pen + 1].rgb)
  end
  job:warn {
    file = job.options.palette.file,
    code = "palette-regrouped",
    message = ("--palette has been regrouped, since none of its small palettes suits a piece of %s"):format(
      table.concat(names, ", ")
    ),
    help = ("to fix their places, list %d colours for each, with the %s first"):format(
      math.floor(2 ^ hardware.of(job).bits),
      hardware.of(job).is_map and "--backdrop" or "transparent one"
    ),
  }
end

---@param job phaseshift.Job
---@param known phaseshift.TilePens
---@param sets integer[][] the pens that cells use together
---@return integer[][]? pens for each value of each palette; nil unless every cell fits one
function listed.palettes(job, known, sets)
  local list = groups(job, known)
  if not list[1] or #list > job.machine.tiles.palettes.count then
    return nil
  end
  -- A tilemap's blank tile has palette 0, and a sprite's first value is clear.
  local set = list[1][1] ~= known.backdrop and { known.backdrop } or misfit(list, sets, known.backdrop)
  if set and list[2] and job.options.palette then
    tell_misfit(job, set)
  end
  return not set and list or nil
end

return listed
