-- What the runtime of every Z80 machine begins with: its state, ps_init, frame dispatch and logical coordinates.
local base = {}

---@class phaseshift.Z80Machine
---@field state? phaseshift.Z80State its own variables at ps_ram
---@field ram? integer the default ps_ram where code is in ROM; otherwise the runtime holds its state
---@field init? fun(out: phaseshift.Listing, job: phaseshift.Job) the body of ps_init, without the return

---@alias phaseshift.Z80State { [1]: string, [2]: integer }[] the name and size of each variable

---The variables of footprint.asm.
---@type phaseshift.Z80State
base.footprint_state = {
  { "ps_column", 2 },
  { "ps_columns", 2 },
  { "ps_row", 2 },
  { "ps_rows", 1 },
  { "ps_rows_skipped", 2 },
  { "ps_shift", 1 },
  { "ps_stride", 2 },
}

---@param ... phaseshift.Z80State
---@return phaseshift.Z80State state all of them, in order
function base.joined_state(...)
  local state = {}
  for _, list in ipairs { ... } do
    for _, variable in ipairs(list) do
      state[#state + 1] = variable
    end
  end
  return state
end

---@param out phaseshift.Listing
---@param state phaseshift.Z80State
---@param ram? integer
local function lay_out(out, state, ram)
  local size = 0
  for _, variable in ipairs(state) do
    size = size + variable[2]
  end
  out:equate("ps_ram_size", size)
  if not ram then
    out:code("ps_own_ram:\n.space %d", size)
  end
  out:default("ps_ram", ram or "ps_own_ram")
  local offset = 0
  for _, variable in ipairs(state) do
    out:equate(variable[1], ("ps_ram+%d"):format(offset))
    offset = offset + variable[2]
  end
end

---@param out phaseshift.Listing
---@param job phaseshift.Job
---@param machine phaseshift.Z80Machine
---@param shared_state? phaseshift.Z80State further variables
function base.runtime(out, job, machine, shared_state)
  lay_out(out, base.joined_state(shared_state or {}, machine.state or {}), machine.ram)
  out:template("common/z80/base.asm", job, machine)
end

return base
