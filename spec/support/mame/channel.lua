-- Messages between a spec and the script inside MAME.
local literal = require("spec.support.mame.literal")

local channel = {}

function channel.send(file, value)
  assert(file:write(("<s4"):pack("return " .. literal(value))))
  assert(file:flush())
end

---The next message, or nil once the other side has gone.
function channel.receive(file)
  local size = file:read(4)
  return size and assert(load(file:read((("<I4"):unpack(size))), "message", "t", {}))()
end

return channel
