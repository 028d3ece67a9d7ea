-- Small things that the files in machines/ share.
local shell = require("spec.support.shell")

local parts = {}

---Bytes padded with zeros to a ROM's size.
function parts.rom(size, bytes)
  return (bytes or "") .. ("\0"):rep(size - #(bytes or ""))
end

---A copy of some bytes with others written at an offset from 0.
function parts.patch(bytes, offset, replacement)
  return bytes:sub(1, offset) .. replacement .. bytes:sub(offset + #replacement + 1)
end

---Bytes as a temporary file.
function parts.file(name, bytes)
  return shell.write(shell.temp_dir() .. "/" .. name, bytes)
end

---The keys of one of MAME's joysticks.
function parts.joystick(port, player, fire)
  player = player or "P1 "
  return {
    left = { port, player .. "Left" },
    right = { port, player .. "Right" },
    up = { port, player .. "Up" },
    down = { port, player .. "Down" },
    fire = { port, fire or player .. "Button 1" },
  }
end

---A machine's `view` function, where every mode has the same one.
function parts.view(view)
  return function()
    return view
  end
end

return parts
