-- The usual compiled kinds. A blend that only writes goes through Layer 2's own port, and one that reads through MMU slot 1.
local resources = require("phaseshift.resources")

---How the screen is reached.
---@class phaseshift.NextPaging
---@field lines integer that are in reach at once
---@field enter string from line E to its high byte, in H and A; keeps L
---@field leave string undoes that, and returns
---@field runtime_cycles integer what those two spend in the runtime
---@field helper_cycles integer

-- The port also has the bit that shows Layer 2, so each write starts from a read. As a mask, B keeps that bit and
-- one that always reads as 0.
---@type phaseshift.NextPaging
local PORT = {
  lines = 64,
  enter = "ld bc,$123b\nin a,(c)\nxor e\nand $3f\nxor e\nor 9\nout (c),a\nld a,e\nand $3f\nld h,a",
  leave = "ld bc,$123b\nin a,(c)\nand b\nout (c),a\nret",
  runtime_cycles = 0,
  helper_cycles = 101,
}

---@type phaseshift.NextPaging
local SLOT = {
  lines = 32,
  enter = "call ps_page_in",
  leave = "jp ps_page_out",
  runtime_cycles = 296,
  helper_cycles = 112,
}

local PAGINGS = { mask = PORT, stamp = PORT, xor = SLOT, ["or"] = SLOT }

---One way through a tree that rotates the line's low bits out of A, and so leaves the count of bands. All take the same time.
---@param code phaseshift.Code
---@param entry phaseshift.CompiledEntry
---@param paging phaseshift.NextPaging
---@param line integer modulo the alignments
local function branch(code, entry, paging, line)
  for _, bit in ipairs { 1, 2, 4 } do
    if bit > line and bit < entry.alignments then
      code:add("rrca\njp c,@line_%d", line + bit)
    end
  end
  local routine = entry.targets[(line - entry.top) % entry.alignments]
  code:add("or %d\nld b,a\ncall %s\n%s", 256 - paging.lines / entry.alignments, routine.label, paging.leave)
end

return resources.module("next/dispatcher") {
  addressing = function(job)
    return {
      costs = "z80",
      column_step = 1,
      line_step = 256,
      cell_lines = PAGINGS[job.blend].lines,
      cell_step = 0,
      cell_move = "helper",
    }
  end,
  runtime = function(out)
    out:template("next/compiled.asm", resources.module("next/z80n"))
  end,
  call = function(code, entry, job)
    local paging = PAGINGS[job.blend]
    code:add(paging.enter)
    code:spend(paging.runtime_cycles)
    branch(code, entry, paging, 0)
  end,
  branches = function(code, entry, job)
    for line = 1, entry.alignments - 1 do
      code:add("@line_%d:", line)
      branch(code, entry, PAGINGS[job.blend], line)
    end
  end,
  helper_cycles = function(job)
    return PAGINGS[job.blend].helper_cycles
  end,
}
