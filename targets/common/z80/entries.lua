-- A bank's entries on any Z80 machine: a label for each frame, offsets, the frame number in A, logical coordinates.
local cycles_of = require("phaseshift.assembly.code").cycles
local new_code = require("phaseshift.assembly.code").new

local entries = {}

---Adds a constant to a register pair, using only A.
---@param code phaseshift.Code
---@param pair "hl"|"de"
---@param amount integer
local function add(code, pair, amount)
  if math.abs(amount) <= 5 then
    for _ = 1, math.abs(amount) do
      code:add("%s %s", amount > 0 and "inc" or "dec", pair)
    end
    return
  end
  local high, low = pair:sub(1, 1), pair:sub(2, 2)
  code:add("ld a,%s\nadd a,%d\nld %s,a", low, amount % 256, low)
  code:add("ld a,%s\nadc a,%d\nld %s,a", high, math.floor(amount / 256) % 256, high)
end

---From the frame in A to its jump at @jumps. The place in a short list can be worked out in A.
---@param bank phaseshift.Bank
---@return string
local function choose_jump(bank)
  if (bank.frame_count - 1) * 3 < 256 then
    return "ld c,a\nadd a,a\nadd a,c\nadd a,lo(@jumps)\nld c,a\nadc a,hi(@jumps)\nsub c\nld b,a\npush bc\nret"
  end
  return "ld c,a\nld b,0\npush hl\nld hl,@jumps\nadd hl,bc\nadd hl,bc\nadd hl,bc\nex (sp),hl\nret"
end

---The time from NAME_draw to a frame's own entry, where `entries.dispatch` wrote it.
---@param bank phaseshift.Bank
---@return integer
function entries.dispatch_cycles(bank)
  local machine = bank.job.machine
  return cycles_of(machine, choose_jump(bank)) + cycles_of(machine, "jp 0")
end

---Writes NAME_verb, which jumps to the entry of the frame in A. It uses BC, but for save, whose buffer is there.
---@param code phaseshift.Code
---@param bank phaseshift.Bank
---@param verb string
function entries.dispatch(code, bank, verb)
  local direct = verb ~= "save"
  code:add("%s_%s:", bank.label, verb)
  code:add(direct and choose_jump(bank) .. "\n@jumps:" or "call ps_dispatch")
  for frame = 0, bank.frame_count - 1 do
    code:add("%s %s_%s", direct and "jp" or ".word", bank:frame_label(frame), verb)
  end
end

---Writes NAME_verb and each frame's own entry. All of them lead to the code that the caller adds next, with the
---frame's offset added to HL and DE. `bank.entry_suffix[verb]` renames the frames' entries, so that another
---renderer can stand in front of them.
---@param code phaseshift.Code
---@param bank phaseshift.Bank
---@param verb string such as "draw"
---@param data? string they load BC with the frame's label that ends so; NAME_frames must list those labels
function entries.frames(code, bank, verb, data)
  bank:check_frames_fit_a_byte()
  local suffix, moved = bank.entry_suffix and bank.entry_suffix[verb], bank:has_offsets()
  local common, last = ("%s_%s_common"):format(bank.label, verb), bank.frame_count - 1
  local dispatched = last > 0 and (suffix or moved)
  if dispatched then
    entries.dispatch(code, bank, verb)
  end
  local indexed = last > 0 and not dispatched
  for frame = 0, last do
    local label, x, y = bank:frame_label(frame), bank:offset(frame)
    code:add("%s_%s%s:", label, verb, suffix or "")
    add(code, "hl", x)
    add(code, "de", y)
    if data then
      code:add("ld bc,%s%s", label, data)
    end
    if (data or moved) and (frame < last or indexed) then
      code:add("jp %s", common)
    end
  end
  if indexed then
    code:add("%s_%s:", bank.label, verb)
    if data then
      code:add("push hl\nld l,a\nld h,0\nadd hl,hl\nld bc,%s_frames", bank.label)
      code:add("add hl,bc\nld c,(hl)\ninc hl\nld b,(hl)\npop hl")
    end
  end
  code:add("%s:", common)
end

---The time of NAME_draw for each frame, as far as it runs in a bank's entries.
---@param code phaseshift.Code
---@param bank phaseshift.Bank
---@return integer[] times
---@return boolean[] returns whether each is over by then
function entries.draw_cycles(code, bank)
  local times, returns = {}, {}
  local shared, returned = code:cycles(bank.label .. "_draw")
  local dispatch = bank.frame_count > 1 and returned and entries.dispatch_cycles(bank)
  for frame = 0, bank.frame_count - 1 do
    times[frame + 1], returns[frame + 1] = shared, returned
    if dispatch then
      local own, over = code:cycles(bank:frame_label(frame) .. "_draw")
      times[frame + 1], returns[frame + 1] = dispatch + own, over
    end
  end
  return times, returns
end

---The time from NAME_draw, for each frame, to the code that follows `entries.frames` with data.
---@param bank phaseshift.Bank
---@return integer[]
function entries.frame_cycles(bank)
  local code = new_code(bank.job.machine)
  entries.frames(code, bank, "draw", "_phase_table")
  return (entries.draw_cycles(code, bank))
end

---Writes NAME_draw_logical, if it is wanted.
---@param code phaseshift.Code
---@param bank phaseshift.Bank
function entries.logical(code, bank)
  if bank.job.options.logical then
    code:add("%s_draw_logical:\ncall ps_logical\njp %s_draw", bank.label, bank.label)
  end
end

return entries
