-- Amiga 500. In MAME a stand-in ROM starts the boot block or the hunks; FS-UAE has AROS to do it.
local assemble = require("spec.support.assemble")
local colours = require("spec.support.emulator.colours")
local parts = require("spec.support.emulator.parts")

local ENTRY, BOOT_BLOCK, FIRST_FREE = 0x100, 0x4000, 0x10000

local KICKSTART = [[
        dc.l $8000,reset
reset:  move.b #3,$bfe201
        move.b #2,$bfe001
        lea $1000,a6
        move.l a6,4
        move.l a6,a0
        bsr.s library
        lea $2000,a0
        bsr.s library
        clr.l $100
idle:   move.l $100,d0
        beq.s idle
        move.l d0,a0
        lea $3000,a1
        move.w #$8210,$dff096
        jsr (a0)
        cmpi.l #$400c,$100
        bne.s ended
        jsr (a0)
ended:  bra.s ended
library: move.w #169,d0
entry:  move.l #service,-(a0)
        move.w #$4eb9,-(a0)
        dbf d0,entry
        rts
service: move.w 2(sp),$104
        addq.l #4,sp
        rts
]]

local amiga = {
  view = parts.view { x = 72, y = 31, width = 320, height = 256, across = 2, down = 2 },
  colours = colours.levels(colours.even(16)),
  keys = { default = parts.joystick(":p2_joy", "P2 ") },
  ["fs-uae"] = { view = parts.view { x = 74, y = 36, width = 320, height = 256, across = 2, down = 2 } },
}
amiga.keys.default.fire = { ":cia_0_port_a", 0x80 }

---An A500 with any code as its Kickstart.
function amiga.with_kickstart(bytes)
  return {
    driver = "a500",
    arguments = { "-kbd", "" },
    roms = { ["315093-02.u2"] = parts.rom(262144, bytes) },
  }
end

local function boot_block(disk)
  local sum = 0
  for position = 1, 1024, 4 do
    sum = sum + (">I4"):unpack(disk, position)
  end
  assert(#disk == 901120 and disk:sub(1, 3) == "DOS" and sum % 0xFFFFFFFF == 0, "the disk does not boot")
  return disk:sub(1, 1024)
end

-- The hunks of an executable, one after another from FIRST_FREE, relocated.
local function load_hunks(file)
  local position = 1
  local function long()
    local value
    value, position = (">I4"):unpack(file, position)
    return value
  end
  assert(long() == 0x3F3 and long() == 0, "not an Amiga executable")
  local count, starts = long(), { [0] = 0 }
  assert(long() == 0 and long() == count - 1, "overlaid hunks")
  for hunk = 1, count do
    starts[hunk] = starts[hunk - 1] + (long() & 0x3FFFFFFF) * 4
  end
  local image, hunk = parts.rom(starts[count]), 0
  while hunk < count do
    local kind = long() & 0x3FFFFFFF
    if kind == 0x3E9 or kind == 0x3EA then
      local size = long() * 4
      assert(size <= starts[hunk + 1] - starts[hunk], "a hunk is larger than its header says")
      image, position =
        parts.patch(image, starts[hunk], file:sub(position, position + size - 1)), position + size
    elseif kind == 0x3EB then
      long()
    elseif kind == 0x3EC then
      for offsets in long do
        if offsets == 0 then
          break
        end
        local base = FIRST_FREE + starts[long()]
        for _ = 1, offsets do
          local offset = starts[hunk] + long()
          image =
            parts.patch(image, offset, (">I4"):pack((">I4"):unpack(image, offset + 1) + base & 0xFFFFFFFF))
        end
      end
    else
      assert(kind == 0x3F2, "an unknown kind of hunk")
      hunk = hunk + 1
    end
  end
  return image
end

function amiga.system(job)
  local system = amiga.with_kickstart(assemble.gas(KICKSTART, { origin = 0xFC0000 }).bytes)
  local load, entry
  system.service = { name = "exec", free = FIRST_FREE }
  if job.extension == "adf" then
    load, entry = { poke = BOOT_BLOCK, bytes = boot_block(job.bytes) }, BOOT_BLOCK + 12
    system.service.disk = job.bytes:match("^.*[^\0]")
  else
    load, entry = { poke = FIRST_FREE, bytes = load_hunks(job.bytes) }, FIRST_FREE
    system.service.free = FIRST_FREE + #load.bytes + 7 & ~7
  end
  system.boot = { { wait = 2 }, load, { poke = ENTRY, bytes = (">I4"):pack(entry) } }
  return system
end

return amiga
