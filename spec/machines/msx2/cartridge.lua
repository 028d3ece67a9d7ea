-- Runs a user's program as a cartridge in openMSX.
local emulator = require("spec.support.emulator")
local program = require("spec.support.program")
local shell = require("spec.support.shell")

local DONE, RESULTS = 0xE000, 0xE002

---`main` runs after ps_init and ship_load, with interrupts on, and may leave 32 bytes at `results`.
return function(art, blend, main)
  local built = program.assemble {
    options = { target = "msx2", draw = "table", blend = blend },
    origin = 0x4000,
    sprites = { { name = "ship", art = art } },
    before = (" defb 65,66\n defw start\n defs 12\nresults equ %d"):format(RESULTS),
    after = table.concat({
      "start: call ps_init\n ld hl,ship_palette\n call ps_set_palette\n call ship_load\n ei",
      main,
      (" call ps_wait\n ld a,90\n ld (%d),a\nidle: jr idle"):format(DONE),
    }, "\n"),
  }
  local file = shell.temp_dir() .. "/program.rom"
  shell.write(file, built.bytes .. ("\255"):rep(0x4000 - #built.bytes))
  local script = {
    { await = DONE, value = 90 },
    { wait = 2 },
    { picture = "end" },
    { peek = RESULTS, size = 32, as = "results" },
  }
  return emulator.run { machine = "msx2", backend = "openmsx", file = file, script = script }
end
