-- The usual compiled kinds: stores through MMU slot 1.
local resources = require("phaseshift.resources")

return resources.module("next/dispatcher") {
  addressing = {
    costs = "z80",
    column_step = 1,
    line_step = 256,
    cell_lines = 32,
    cell_step = 0,
    cell_move = "helper",
  },
  runtime = function(out)
    out:template("next/compiled.asm", resources.module("next/z80n"))
  end,
  call = function(entry)
    local alignments = entry.alignments
    entry:add(3, 259, "call ps_page_in")
    if alignments == 1 then
      entry:add(6, 85, "call %s\njp ps_page_out", entry.targets[0].label)
      return
    end
    for _ = 1, alignments == 8 and 3 or alignments / 2 do
      entry:add(2, 8, "sra b")
    end
    entry:add(1, 4, "ld a,e")
    if entry.top % alignments > 0 then
      entry:add(2, 7, "sub %d", entry.top % alignments)
    end
    entry:add(5, 19, "and %d\nld e,a\nadd a,a\nadd a,e", alignments - 1)
    entry:add(6, 144, "ld de,%s\njp ps_compiled_slot", entry.slots)
  end,
  helper_cycles = 78,
}
