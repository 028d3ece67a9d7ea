-- --share: which frames and phases of a bitmap bank repeat earlier ones.
local sharing = {}

---Phases are numbered through the whole bank from 0. Each list begins with the frame or phase that is stored, and
---goes on with those that are equal to it; one that is not stored has no list.
---@class phaseshift.Sharing
---@field frames table<integer, integer[]>
---@field phases table<integer, integer[]>
---@field frame_count integer how many are stored
---@field phase_count integer

---@param count integer
---@param key_of fun(number: integer): string
---@return table<integer, integer[]> groups by their first members
---@return integer[] firsts for each number, plus one
---@return integer distinct
local function group(count, key_of)
  local groups, firsts, by_key, distinct = {}, {}, {}, 0
  for number = 0, count - 1 do
    local key = key_of(number)
    if not by_key[key] then
      by_key[key], groups[number], distinct = number, {}, distinct + 1
    end
    firsts[number + 1] = by_key[key]
    table.insert(groups[by_key[key]], number)
  end
  return groups, firsts, distinct
end

---@param bank phaseshift.BitmapBank
---@return phaseshift.Sharing
function sharing.find(bank)
  local size, per_frame = bank.measure.phase_size, bank.measure.phases
  local phases, firsts, phase_count = group(bank.frame_count * per_frame, function(phase)
    return bank.data:sub(phase * size + 1, (phase + 1) * size)
  end)
  local frames, _, frame_count = group(bank.frame_count, function(frame)
    return table.concat(firsts, ",", frame * per_frame + 1, (frame + 1) * per_frame)
  end)
  return { frames = frames, phases = phases, frame_count = frame_count, phase_count = phase_count }
end

return sharing
