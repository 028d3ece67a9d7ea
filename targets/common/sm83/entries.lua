-- NAME_draw and NAME_draw_logical, around the code of each frame.

---@class phaseshift.Sm83Entries: phaseshift.Renderer
local entries = {}

function entries.runtime(out, job)
  out:template("common/sm83/entries.asm", job)
end

---M-cycles from NAME_draw to a frame's own entry.
---@param bank phaseshift.Bank
---@return integer
function entries.cycles(bank)
  return bank.frame_count == 1 and 0 or bank.frame_count < 256 and 38 or 34
end

---@param out phaseshift.Listing
---@param bank phaseshift.Bank
---@param write_frame fun(out: phaseshift.Listing, bank: phaseshift.Bank, frame: integer) defines its `_draw` label
function entries.write(out, bank, write_frame)
  for frame = 0, bank.frame_count - 1 do
    write_frame(out, bank, frame)
  end
  local label = bank.label
  if bank.job.options.logical then
    out:code("%s_draw_logical:\ncall ps_from_logical", label)
    if bank.frame_count == 1 then
      out:code("jp %s_draw", label)
    end
  end
  if bank.frame_count > 1 then
    out:label(label .. "_draw")
    if bank.frame_count < 256 then
      out:code("cp %d\nret nc", bank.frame_count)
    end
    out:code("ld bc,@frames\njp ps_choose_frame\n@frames:")
    for frame = 0, bank.frame_count - 1 do
      out:pointers(bank:frame_label(frame) .. "_draw")
    end
  end
end

return entries
