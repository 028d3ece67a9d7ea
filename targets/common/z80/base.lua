-- What the runtime of every Z80 machine begins with: its state, ps_init, frame dispatch and logical coordinates.
local base = {}

---@class phaseshift.Z80Machine
---@field state? { [1]: string, [2]: integer }[] the name and size of each variable of its own at ps_ram
---@field ram? integer the default ps_ram where code is in ROM; otherwise the runtime holds its state
---@field init? fun(out: phaseshift.Listing, job: phaseshift.Job) the body of ps_init, without the return

---@param out phaseshift.Listing
---@param state { [1]: string, [2]: integer }[]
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
---@param shared_state? { [1]: string, [2]: integer }[] further variables
function base.runtime(out, job, machine, shared_state)
  local state = {}
  for _, list in ipairs { shared_state or {}, machine.state or {} } do
    for _, variable in ipairs(list) do
      state[#state + 1] = variable
    end
  end
  lay_out(out, state, machine.ram)
  out:template("common/z80/base.asm", job, machine)
end

return base
