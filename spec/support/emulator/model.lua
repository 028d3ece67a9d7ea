-- The backend that loads a .nex file into the model of the Next. A frame passes when the program has watched the
-- beam go round.
local model = require("spec.support.cpu.next")

local HEADER_SIZE, BANK_SIZE, LIMIT = 512, 0x4000, 200000000
local FIRST_BANKS = { [0] = 5, 2, 0, 1, 3, 4 }
local FINISHED = {}

-- Holds the file to version 1.2 of the format, of which only banks are modelled.
local function load(bytes)
  local magic, ram, count, screens, border, stack, entry, extra, present, after = ("<c8BBBBI2I2I2c112"):unpack(
    bytes
  )
  assert(magic == "NextV1.2", "this is not a .nex file of version 1.2")
  assert(ram == 0 and screens == 0 and border < 8 and extra == 0, "the header asks for what is not modelled")
  local bar, keeps, major, entry_bank, handle, reserved = ("<BxxxBBxxxBI2"):unpack(bytes, after)
  assert(
    bar == 0 and keeps == 0 and entry_bank == 0 and handle == 0,
    "the header asks for what is not modelled"
  )
  assert(major >= 3, "NextReg $69 needs core 3")
  assert(not bytes:sub(reserved, HEADER_SIZE):find("[^\0]"), "the header's reserved bytes are not zero")
  assert(entry >= 0x4000 and stack > 0x4000, "the program has no entry or no stack in RAM")
  local machine, offset = model.new(stack), HEADER_SIZE
  for index = 0, 111 do
    local bank = FIRST_BANKS[index] or index
    if present:byte(bank + 1) ~= 0 then
      machine.core:poke(bank * BANK_SIZE, bytes:sub(offset + 1, offset + BANK_SIZE))
      offset = offset + BANK_SIZE
    end
  end
  assert(
    offset == #bytes and offset == HEADER_SIZE + count * BANK_SIZE,
    "the header does not list the file's banks"
  )
  return machine, entry
end

-- Returns true once the step is done.
local function take(step, frames, machine, job, reply)
  local z80, key = machine.core.z80, job.keys[step.hold or step.release]
  if step.wait then
    return frames >= step.wait
  elseif step.await then
    assert(frames < (step.frames or 1500), ("the byte at $%X never came"):format(step.await))
    return z80:read(step.await) == step.value
  elseif key then
    machine.held[key[1]] = (machine.held[key[1]] or 0) & ~key[2] | (step.hold and key[2] or 0)
  elseif step.picture then
    table.insert(reply.pictures, { pixels = machine:picture(), width = 256 })
  else
    local bytes = {}
    for index = 1, step.size or 1 do
      bytes[index] = string.char(z80:read(assert(step.peek, "the model cannot take this step") + index - 1))
    end
    reply.memory[step.as or step.peek] = table.concat(bytes)
  end
  return true
end

return function(_, job)
  local machine, entry = load(job.bytes)
  local reply, index, frames = { pictures = {}, memory = {} }, 1, 0
  function machine.on_frame()
    frames = frames + 1
    while take(job.script[index] or error(FINISHED), frames, machine, job, reply) do
      index, frames = index + 1, 0
    end
  end
  local _, fault = pcall(machine.core.run, machine.core, { { address = entry, limit = LIMIT } })
  if fault ~= FINISHED then
    error(type(fault) == "string" and fault or "the program returned", 0)
  end
  return reply
end
