-- ZX Spectrum 48K and 128K, on OpenSE BASIC.
local assemble = require("spec.support.assemble")
local colours = require("spec.support.emulator.colours")
local parts = require("spec.support.emulator.parts")
local shell = require("spec.support.shell")

local LD_BYTES, SNAPSHOT_48K_SIZE = 0x0556, 49179

local spectrum = {
  view = parts.view { x = 48, y = 48, width = 256, height = 192 },
  colours = colours.levels({ 0x00, 0xD7, 0xFF }, { 0x00, 0xBF, 0xFF }),
  keys = {
    default = {
      left = { ":LINE5", 2 },
      right = { ":LINE5", 1 },
      up = { ":LINE2", 1 },
      down = { ":LINE1", 1 },
      fire = { ":LINE7", 1 },
    },
    joystick = parts.joystick(":exp:kempjoy:JOY"),
  },
}

local function tape_blocks(bytes)
  local blocks, position = {}, 1
  while position <= #bytes do
    local block, sum = ("<s2"):unpack(bytes, position), 0
    position = position + 2 + #block
    for index = 1, #block do
      sum = sum ~ block:byte(index)
    end
    assert(sum == 0, "a tape block has a wrong checksum")
    blocks[#blocks + 1] = { flag = block:byte(), data = block:sub(2, -2) }
  end
  return blocks
end

function spectrum.system(job)
  local rom = shell.read("/usr/share/spectrum-roms/opense.rom")
  local system = { arguments = { "-dump", job.file }, boot = { { wait = 2 } } }
  if job.extension == "tap" then
    local trap = assemble.pasmo(" ld bc,0FFFFh\n out (c),a\n ei\n ret", { origin = LD_BYTES })
    rom = parts.patch(rom, LD_BYTES, trap.bytes)
    system = {
      arguments = {},
      service = { name = "tape", blocks = tape_blocks(job.bytes) },
      boot = { { wait = 100 }, { type = 'load ""\n' }, { loaded = true }, { wait = 5 } },
    }
  end
  if job.model == "128" or job.extension == "sna" and #job.bytes > SNAPSHOT_48K_SIZE then
    system.driver, system.roms = "spec128", { ["zx128_0.rom"] = rom, ["zx128_1.rom"] = rom }
  else
    system.driver, system.roms = "spectrum", { ["spectrum.rom"] = rom }
  end
  if job.keys == spectrum.keys.joystick then
    table.move({ "-exp", "kempjoy" }, 1, 2, #system.arguments + 1, system.arguments)
  end
  return system
end

return spectrum
