-- What a bank's entries share on every 6502 machine: choosing a frame by the number in A, and its offset.
-- A renderer lists this module among its `needs`.
local frames = {}

---@param out phaseshift.Listing
function frames.runtime(out)
  out:code([[
; ps_remove_offset: put ps_x and ps_y back as the program gave them
ps_remove_offset:
    ldx #3
@byte:
    lda ps_kept,x
    sta ps_x,x
    dex
    bpl @byte
    rts
]])
end

---Writes a table with a byte for each frame.
---@param out phaseshift.Listing
---@param bank phaseshift.Bank
---@param name string
---@param byte_of fun(frame: integer): string
function frames.table(out, bank, name, byte_of)
  out:label(name)
  for frame = 0, bank.frame_count - 1 do
    out:code(".byte %s", byte_of(frame))
  end
end

---Writes the tables NAME_low and NAME_high of an address for each frame.
---@param out phaseshift.Listing
---@param bank phaseshift.Bank
---@param name string
---@param suffix string follows the frame's label, such as "_phase_table"
function frames.addresses(out, bank, name, suffix)
  for _, half in ipairs { { "_low", "lo" }, { "_high", "hi" } } do
    frames.table(out, bank, name .. half[1], function(frame)
      return ("%s(%s%s)"):format(half[2], bank:frame_label(frame), suffix)
    end)
  end
end

---Writes the entry NAME_verb, which jumps to NAME_0_verb or its like. It clobbers A, Y and the pointer.
---@param out phaseshift.Listing
---@param bank phaseshift.Bank with several frames
---@param verb string
---@param pointer? string two bytes of zero page; ps_skip unless given
function frames.dispatch(out, bank, verb, pointer)
  local name = bank.label .. "_" .. verb
  pointer = pointer or "ps_skip"
  out:code("%s:\ntay\nlda %s_low,y\nsta %s", name, name, pointer)
  out:code("lda %s_high,y\nsta %s+1\njmp (%s)", name, pointer, pointer)
  frames.addresses(out, bank, name, "_" .. verb)
end

---Begins the entry NAME_verb. The code that follows finds ps_x and ps_y moved by the frame's offset and, if there
---are several frames, the frame's number in A. The caller gets its own ps_x and ps_y back.
---
---NAME_0_verb and its like are written for `draw`, and for a verb in `bank.entry_suffix`. All of that verb's
---labels then take the suffix, so that another renderer can write the plain NAME_0_verb.
---@param out phaseshift.Listing
---@param bank phaseshift.Bank
---@param verb string
function frames.entry(out, bank, verb)
  local suffix = bank.entry_suffix and bank.entry_suffix[verb]
  local ending = "_" .. verb .. (suffix or "")
  if bank.frame_count > 1 and suffix then
    frames.dispatch(out, bank, verb)
  end
  if bank.frame_count > 1 and (suffix or verb == "draw") then
    for frame = 0, bank.frame_count - 1 do
      out:code("%s:\nlda #%d\njmp %s", bank:frame_label(frame) .. ending, frame, bank.label .. ending)
    end
  end
  out:label(bank.label .. ending)
  if bank:has_offsets() then
    out:code("jsr %s_add_offset\njsr @moved\njmp ps_remove_offset\n@moved:", bank.label)
  end
end

---Writes the routine and tables with which `entry` adds offsets, if the bank has any.
---@param out phaseshift.Listing
---@param bank phaseshift.Bank
function frames.offsets(out, bank)
  if not bank:has_offsets() then
    return
  end
  local name = bank.label .. "_add_offset"
  out:label(name)
  out:code(bank.frame_count > 1 and "tay" or "ldy #0")
  for byte = 0, 3 do
    if byte % 2 == 0 then
      out:code("clc")
    end
    out:code("lda ps_x+%d\nsta ps_kept+%d\nadc %s_%d,y\nsta ps_x+%d", byte, byte, name, byte, byte)
  end
  out:code("tya\nrts")
  for byte = 0, 3 do
    frames.table(out, bank, ("%s_%d"):format(name, byte), function(frame)
      local offset = select(byte < 2 and 1 or 2, bank:offset(frame))
      return ("%d"):format(math.floor(byte % 2 == 0 and offset or offset / 256) % 256)
    end)
  end
end

return frames
