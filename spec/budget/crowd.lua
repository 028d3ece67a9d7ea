-- Builds examples/crowd and runs it in MAME, for its spec and its benchmark.
local emulator = require("spec.support.emulator")
local shell = require("spec.support.shell")

-- The sprites' paths repeat after this many frames.
local crowd = { PERIOD = 256 }

local folder

---Returns the `count` that was built, how many frames of a whole period were `missed`, and `shots`: pictures, each
---with the number of `moves` that had been finished.
function crowd.run(count)
  folder = folder and shell.exists(folder) and folder or shell.temp_dir()
  shell.check {
    "make",
    "-sC",
    "examples/crowd",
    "PHASESHIFT=" .. shell.absolute("build/phaseshift"),
    "BUILD=" .. folder,
    count and "COUNT=" .. count,
  }
  local symbols = {}
  for name, value in shell.read(folder .. "/crowd.sym"):gmatch("([%w_]+)%s+EQU (%x+)H") do
    symbols[name] = tonumber(value, 16)
  end
  local script, shots = { { await = symbols.frames, value = 5 } }, {}
  for shot = 0, 8 do
    script[#script + 1] = { wait = shot == 0 and 1 or crowd.PERIOD // 8 + 1 }
    script[#script + 1] = { peek = symbols.frames, size = 2, as = "moves" .. shot }
    script[#script + 1] = { picture = "shot" .. shot }
  end
  local run = emulator.run { machine = "spectrum", file = folder .. "/crowd.tap", script = script }
  for shot = 0, 8 do
    shots[shot + 1] =
      { moves = ("<I2"):unpack(run.memory["moves" .. shot]), picture = run.pictures["shot" .. shot] }
  end
  return {
    count = symbols.upper_count + symbols.lower_count,
    missed = crowd.PERIOD + 8 - (shots[9].moves - shots[1].moves),
    shots = shots,
  }
end

return crowd
