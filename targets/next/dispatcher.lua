-- What Layer 2's compiled kinds share.
local resources = require("phaseshift.resources")

local entries = resources.module("common/z80/entries")
local position = resources.module("common/z80/position")

---@class phaseshift.NextKind
---@field addressing fun(job: phaseshift.Job): phaseshift.core.Addressing
---@field runtime fun(out: phaseshift.Listing)
---@field call fun(code: phaseshift.Code, entry: phaseshift.CompiledEntry, job: phaseshift.Job) pages in line E, calls a routine with L = X, and pages out
---@field branches? fun(code: phaseshift.Code, entry: phaseshift.CompiledEntry, job: phaseshift.Job) adds what `call` jumps to
---@field helper_cycles? fun(job: phaseshift.Job): integer
---@field alignments? integer

---@param code phaseshift.Code
---@param entry phaseshift.CompiledEntry
---@param sign integer
local function move(code, entry, sign)
  for _, axis in ipairs { { "hl", 0x34, entry.offset_x }, { "de", 0x35, entry.offset_y } } do
    local amount = sign * axis[3] % 65536
    if amount ~= 0 then
      local text = ".byte $ed,$%02x,%d,%d ; add %s,%d"
      code:spend(sign > 0 and 16 or 0)
      code:add(text, axis[2], amount % 256, math.floor(amount / 256), axis[1], amount)
    end
  end
end

---@param kind phaseshift.NextKind
---@return phaseshift.CompiledRenderer
return function(kind)
  return require("phaseshift.compile").renderer {
    clipped = "next/table",
    alignments = kind.alignments,
    addressing = kind.addressing,
    runtime = kind.runtime,
    entry = function(code, entry, bank)
      move(code, entry, 1)
      code:add(position.test(entry.whole, "@edge"))
      if entry.top > 0 then
        code:add("ld a,e\nadd a,%d\nld e,a", entry.top)
      end
      kind.call(code, entry, bank.job)
      code:add("@edge:")
      move(code, entry, -1)
      code:add("jp %s", entry.clipped)
      if kind.branches then
        kind.branches(code, entry, bank.job)
      end
    end,
    slot_rows = function()
      return 0
    end,
    jump = "jp",
    period = 64,
    helper_cycles = function(_, _, job)
      return kind.helper_cycles and kind.helper_cycles(job) or 0
    end,
    frame_cycles = entries.dispatch_cycles,
  }
end
