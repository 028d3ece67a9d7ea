-- A bank's entries on any Z80 machine: a label for each frame, offsets, the frame number in A, logical coordinates.
local entries = {}

---Lines of assembly that know their size.
---@class phaseshift.Z80Code
---@field size integer
---@field lines string[]
local Code = {}
Code.__index = Code

---@param size integer of the bytes that the lines make
---@param text string a format for the further arguments
function Code:add(size, text, ...)
  self.size = self.size + size
  self.lines[#self.lines + 1] = text:format(...)
end

---@param out phaseshift.Listing
function Code:emit(out)
  out:code(table.concat(self.lines, "\n"))
end

---@return phaseshift.Z80Code
function entries.code()
  return setmetatable({ size = 0, lines = {} }, Code)
end

---Adds a constant to a register pair, using only A.
---@param code phaseshift.Z80Code
---@param pair "hl"|"de"
---@param amount integer
function entries.add(code, pair, amount)
  if math.abs(amount) <= 5 then
    for _ = 1, math.abs(amount) do
      code:add(1, "%s %s", amount > 0 and "inc" or "dec", pair)
    end
    return
  end
  local high, low = pair:sub(1, 1), pair:sub(2, 2)
  code:add(4, "ld a,%s\nadd a,%d\nld %s,a", low, amount % 256, low)
  code:add(4, "ld a,%s\nadc a,%d\nld %s,a", high, math.floor(amount / 256) % 256, high)
end

---@param bank phaseshift.Bank
---@return boolean
local function has_offsets(bank)
  for frame = 0, bank.frame_count - 1 do
    local x, y = bank:offset(frame)
    if x ~= 0 or y ~= 0 then
      return true
    end
  end
  return false
end

---Whether a frame's place in a list of jumps can be worked out in A.
---@param bank phaseshift.Bank
---@return boolean
function entries.has_few_frames(bank)
  return (bank.frame_count - 1) * 3 < 256
end

---The T-states from NAME_draw to a frame's own entry, where `entries.dispatch` wrote it.
---@param bank phaseshift.Bank
---@return integer
function entries.dispatch_cycles(bank)
  return entries.has_few_frames(bank) and 69 or 104
end

---Writes NAME_verb, which jumps to the entry of the frame in A. It uses BC, but for save, whose buffer is there.
---@param code phaseshift.Z80Code
---@param bank phaseshift.Bank
---@param verb string
function entries.dispatch(code, bank, verb)
  local direct = verb ~= "save"
  code:add(0, "%s_%s:", bank.label, verb)
  if not direct then
    code:add(3, "call ps_dispatch")
  elseif entries.has_few_frames(bank) then
    code:add(6, "ld c,a\nadd a,a\nadd a,c\nadd a,lo(@jumps)\nld c,a")
    code:add(6, "adc a,hi(@jumps)\nsub c\nld b,a\npush bc\nret\n@jumps:")
  else
    code:add(7, "ld c,a\nld b,0\npush hl\nld hl,@jumps")
    code:add(5, "add hl,bc\nadd hl,bc\nadd hl,bc\nex (sp),hl\nret\n@jumps:")
  end
  for frame = 0, bank.frame_count - 1 do
    code:add(direct and 3 or 2, "%s %s_%s", direct and "jp" or ".word", bank:frame_label(frame), verb)
  end
end

---Writes NAME_verb and each frame's own entry. All of them lead to the code that the caller adds next, with the
---frame's offset added to HL and DE. `bank.entry_suffix[verb]` renames the frames' entries, so that another
---renderer can stand in front of them.
---@param code phaseshift.Z80Code
---@param bank phaseshift.Bank
---@param verb string such as "draw"
---@param data? string they load BC with the frame's label that ends so; NAME_frames must list those labels
function entries.frames(code, bank, verb, data)
  bank:check_frames_fit_a_byte()
  local suffix, moved = bank.entry_suffix and bank.entry_suffix[verb], has_offsets(bank)
  local common, last = ("%s_%s_common"):format(bank.label, verb), bank.frame_count - 1
  local dispatched = last > 0 and (suffix or moved)
  if dispatched then
    entries.dispatch(code, bank, verb)
  end
  local indexed = last > 0 and not dispatched
  for frame = 0, last do
    local label, x, y = bank:frame_label(frame), bank:offset(frame)
    code:add(0, "%s_%s%s:", label, verb, suffix or "")
    entries.add(code, "hl", x)
    entries.add(code, "de", y)
    if data then
      code:add(3, "ld bc,%s%s", label, data)
    end
    if (data or moved) and (frame < last or indexed) then
      code:add(3, "jp %s", common)
    end
  end
  if indexed then
    code:add(0, "%s_%s:", bank.label, verb)
    if data then
      code:add(8, "push hl\nld l,a\nld h,0\nadd hl,hl\nld bc,%s_frames", bank.label)
      code:add(5, "add hl,bc\nld c,(hl)\ninc hl\nld b,(hl)\npop hl")
    end
  end
  code:add(0, "%s:", common)
end

---Writes NAME_draw_logical, if it is wanted.
---@param code phaseshift.Z80Code
---@param bank phaseshift.Bank
function entries.logical(code, bank)
  if bank.job.options.logical then
    code:add(6, "%s_draw_logical:\ncall ps_logical\njp %s_draw", bank.label, bank.label)
  end
end

return entries
