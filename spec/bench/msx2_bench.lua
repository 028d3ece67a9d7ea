-- The MSX2's figures: the CPU's part on libz80ex, and the VDP's in openMSX.
local cartridge = require("spec.machines.msx2.cartridge")
local figures = require("spec.bench.figures")
local rig = require("spec.machines.msx2.rig")

local ARTS, REPEATS = figures.art(), 64
---T-states of a turn of the loop that counts while a command runs.
local POLL = 37

local function cpu_cycles(blend, name, x, y)
  local total = 0
  for _, art in ipairs(ARTS) do
    local built =
      rig.load { options = { blend = blend }, sprites = { { name = "ship", art = art } }, polls = 0 }
    for phase = 0, 1 do
      local registers = { hl = x + phase, de = y, bc = rig.BUFFER, iff = 1 }
      built:call("ship_save", registers)
      total = total + built:call(name, registers).cycles
    end
  end
  return total / (2 * #ARTS)
end

-- Counts from the return of each call until the VDP is idle. The calls follow each other through several frames.
local function command_cycles(blend, name, repeats)
  local main = ([[
 di
 ld hl,0
 ld b,%d
again: push bc
 push hl
 ld l,b
 ld h,0
 ld de,40
 call %s
 pop hl
 ld a,2
 out (0x99),a
 ld a,0x8f
 out (0x99),a
poll: inc hl
 in a,(0x99)
 rra
 jr c,poll
 pop bc
 djnz again
 ld (results),hl]]):format(repeats, name)
  return ("<I2"):unpack(cartridge(ARTS[1], blend, main).memory.results) * POLL / repeats
end

figures.section("MSX2: the CPU, with the VDP idle")
for _, blend in ipairs { "mask", "stamp" } do
  figures.row(blend .. ", wholly on screen", cpu_cycles(blend, "ship_draw", 40, 40), "T")
  figures.row(blend .. ", across a corner", cpu_cycles(blend, "ship_draw", -8, -8), "T")
end
for _, name in ipairs { "ship_erase", "ship_save", "ps_restore", "ship_load", "ps_clear" } do
  figures.row(name, cpu_cycles("mask", name, 40, 40), "T")
end

figures.section("MSX2: the VDP's commands in openMSX, at 50 Hz with the display on")
for _, blend in ipairs { "mask", "stamp", "xor" } do
  figures.row(blend, command_cycles(blend, "ship_draw", REPEATS), "T")
end
figures.row("ship_erase", command_cycles("mask", "ship_erase", REPEATS), "T")
for _, name in ipairs { "ps_clear", "ps_erase_window" } do
  figures.row(name, command_cycles("mask", name, 2), "T")
end

figures.section("MSX2: bytes")
for _, blend in ipairs { "mask", "stamp" } do
  local built = rig.load { options = { blend = blend }, sprites = { { name = "ship", art = ARTS[1] } } }
  figures.row("a 16x16 " .. blend, built.banks.ship.size, "bytes")
end
local empty = rig.load { sprites = {} }
figures.row("the runtime", #empty.bytes, "bytes")
figures.row("ps_ram", empty.symbols.ps_ram_size, "bytes")
