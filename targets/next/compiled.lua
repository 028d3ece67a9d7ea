-- The usual compiled kinds: stores through MMU slot 1.
local resources = require("phaseshift.resources")

-- T-states of the runtime's routines.
local PAGE_IN, PAGE_OUT, SLOT_AND_PAGE_OUT = 242, 58, 124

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
  call = function(code, entry)
    local alignments = entry.alignments
    code:add("call ps_page_in")
    code:spend(PAGE_IN)
    if alignments == 1 then
      code:add("call %s\njp ps_page_out", entry.targets[0].label)
      code:spend(PAGE_OUT)
      return
    end
    for _ = 1, alignments == 8 and 3 or alignments / 2 do
      code:add("sra b")
    end
    code:add("ld a,e")
    if entry.top % alignments > 0 then
      code:add("sub %d", entry.top % alignments)
    end
    code:add("and %d\nld e,a\nadd a,a\nadd a,e", alignments - 1)
    code:add("ld de,%s\njp ps_compiled_slot", entry.slots)
    code:spend(SLOT_AND_PAGE_OUT)
  end,
  helper_cycles = 78,
}
