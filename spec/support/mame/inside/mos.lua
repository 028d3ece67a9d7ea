-- The BBC's sideways RAM, and the *LOAD and *RUN of the stand-in MOS, which asks by writing to its own ROM.
local host = require("spec.support.mame.inside.host")

local COMMAND, VECTOR = 0xC000, 0xC002

local function add_sideways_ram()
  local sockets, bank = host.machine.memory.regions[":swr"], 0
  host.on_write(0xFE30, 0xFE30, function(_, value)
    bank = value & 3
  end)
  host.on_write(0x8000, 0xBFFF, function(address, value)
    sockets:write_u8(bank << 14 | address & 0x3FFF, value)
  end)
end

return function(service)
  local rom = host.machine.memory.regions[":mos"]
  local function obey(line)
    local verb, name, address = line:upper():match('^[%s*]*([%a]*[./]?)%s*"?([^%s"]*)"?%s*(%x*)')
    verb = ({ LOAD = "load", ["L."] = "load", RUN = "run", ["R."] = "run", ["/"] = "run" })[verb]
    local file = verb and service.files[name:match("^.%.") and name or "$." .. name]
    assert(file, "the stand-in MOS cannot obey " .. line)
    host.poke(verb == "load" and tonumber(address, 16) or file.load, file.data)
    rom:write_u16(VECTOR - 0xC000, verb == "run" and file.run or service.no_action)
    host.loaded = true
  end
  host.on_write(COMMAND, COMMAND, function()
    obey(host.peek(host.state.Y.value << 8 | host.state.X.value, 80):match("^[^\r]*"))
  end)
  host.on_write(COMMAND + 1, COMMAND + 1, function()
    obey(assert(table.remove(service.boot, 1), "the program returned to the MOS"))
  end)
  if service.sideways then
    add_sideways_ram()
  end
end
